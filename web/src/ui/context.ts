import type { ModeInfo } from "../engine/messages";
import type { Engine, EngineEvent, Hud } from "../engine/types";
import type { Server } from "../online/server";
import type { Skin } from "../skin/skin";
import type { Sound } from "../sound/sound";
import type { Actions } from "./actions";
import type { DialogStack } from "./dialogStack";
import type { Links } from "./links";
import type { Notices } from "./notices";
import type { Pieces } from "./pieces";
import type { Preferences } from "./preferences";
import type { Text } from "./text";

/** What the HUD and the cards are built from. */
export interface Context {
	readonly engine: Engine;
	readonly canvas: HTMLCanvasElement;
	readonly text: Text;
	readonly skin: Skin;
	readonly preferences: Preferences;
	readonly pieces: Pieces;
	readonly dialogs: DialogStack;
	readonly actions: Actions;
	readonly notices: Notices;
	readonly sound: Sound;
	readonly links: Links;
	readonly online: Server;
	/** The device has a keyboard, as far as can be told. */
	readonly hasKeys: boolean;
	/** Has a screen reader say a sentence. */
	announce(sentence: string): void;
	/** Tells the player and the host page of a fault. */
	report(error: Error): void;
}

/** A part of the HUD. `show` runs at each change, and writes only what differs. */
export interface Widget {
	element: HTMLElement;
	show(hud: Hud): void;
	hear?(event: EngineEvent): void;
}

/** The row of the mode on the board, or of the one that a level is played in; a plain scene has none. */
export function modeOf(engine: Engine): ModeInfo | undefined {
	return engine.modes.find((mode) => mode.name === (engine.hud.level?.mode ?? engine.hud.mode));
}

/** The modes that the page offers, in its order. */
export function offeredModes({ hud, modes }: Engine): ModeInfo[] {
	return hud.offered.split(" ").flatMap((name) => modes.filter((mode) => mode.name === name));
}

export function isOffered(engine: Engine, mode: string | null): boolean {
	return offeredModes(engine).some(({ name }) => name === mode);
}

/** Whether a record of a mode can be played against. A match has no one score to beat. */
export function canRace(engine: Engine, mode: string | null): boolean {
	return mode !== "versus" && isOffered(engine, mode);
}
