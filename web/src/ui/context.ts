import type { Opening } from "../attributes";
import type { Engine, Hud, ModeInfo } from "../engine/types";
import type { Sound } from "../sound/sound";
import type { Bookmark } from "./bookmark";
import type { Deck } from "./deck";
import type { Flow } from "./flow";
import type { Notices } from "./notices";
import type { Pieces } from "./pieces";
import type { Preferences } from "./preferences";
import type { Text } from "./text";

/** What the HUD and the cards are built from. */
export interface Context {
	readonly engine: Engine;
	readonly canvas: HTMLCanvasElement;
	readonly text: Text;
	readonly preferences: Preferences;
	readonly pieces: Pieces;
	readonly deck: Deck;
	readonly flow: Flow;
	/** Unset until the game has begun. */
	readonly bookmark: Bookmark | undefined;
	readonly notices: Notices;
	readonly sound: Sound;
	/** The game that the host page's attributes ask for. */
	readonly opening: Opening;
	/** Tells the player and the host page of a fault. */
	report(error: Error): void;
}

/** A part of the HUD. `show` runs at each change, and writes only what differs. */
export interface Widget {
	element: HTMLElement;
	show(hud: Hud): void;
}

/** The row of the mode on the board; a plain scene has none. */
export function modeOf(engine: Engine): ModeInfo | undefined {
	return engine.modes.find((mode) => mode.name === engine.hud.mode);
}
