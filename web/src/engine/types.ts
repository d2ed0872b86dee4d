/** What the element and its menus know of the Go module, beyond the generated messages. */

import type { Attributes, Code, Commands, Hud as HudMessage, Message, ModeInfo } from "./messages";

/** Everything that is shown around the board. A new object comes with each change. */
export interface Hud extends HudMessage {
	/** The game has the keys and the touches. */
	chosen: boolean;
}

/** Every rejection and throw of the engine. `message` names the cause in English. */
export class EngineError extends Error {
	readonly code: Code;
	readonly fromEngine = true;

	constructor(code: Code, message: string) {
		super(message);
		this.code = code;
	}

	/** Each file that loads on use has a copy of this class. */
	static override [Symbol.hasInstance](error: unknown): boolean {
		return (error as Partial<EngineError> | null | undefined)?.fromEngine === true;
	}
}

export type EngineEvent =
	| Exclude<Message, HudMessage>
	/** The engine has stopped for good. */
	| { type: "error"; code: Code; message: string };

export interface Look {
	dark: boolean;
	reducedMotion: boolean;
}

/** The module before it has a game. */
export interface Module {
	readonly ask: Commands;
	readonly running: boolean;
	/** The pictures that `setSkin` draws with, by their place in the skin file. */
	readonly pictures: Map<string, HTMLCanvasElement>;
}

export interface StartOptions {
	/** They come when their scene has been fetched. */
	attributes: Promise<Attributes>;
	/** The attributes `modes` and `aids`. */
	offer: () => [modes: string, aids: string];
	/** Keys are read while the focus is inside this element, which holds the canvas. */
	root: HTMLElement;
	/** The game is the whole page, so it has the keys and touches from the start. */
	standalone: boolean;
	storageKey: string;
	look: Look;
	paused: boolean;
	autoplay: boolean;
	/** Ends the engine, loading or running. It saves, and releases its context and every timer and listener. */
	signal: AbortSignal;
	/** Runs once the module takes commands. The first game waits for it. */
	prepare: (module: Module) => Promise<void>;
	/** The share of the module that has arrived, from 0 to 1. */
	onProgress: (share: number) => void;
	/** Called at most once a frame or method, before that frame's events. */
	onHud: (hud: Hud) => void;
	/** Called outside the module, so a listener may call any method. */
	onEvent: (event: EngineEvent) => void;
}

/** The commands whose result does not matter. They do nothing once the module is gone. */
export type Orders = { [Name in keyof Commands]: (...args: Parameters<Commands[Name]>) => void };

export interface Engine {
	/** These throw once the module is gone. */
	readonly ask: Commands;
	readonly tell: Orders;
	readonly modes: readonly ModeInfo[];
	readonly hud: Hud;
	readonly hasPad: boolean;

	step(n: number): void;
	importFile(file: Blob): Promise<void>;
	/** Every tier's piece in a row on a clear ground, each `size` device pixels square. */
	icons(size: number): HTMLCanvasElement;
	/** The board as it stands, `width` pixels wide. */
	picture(width: number): HTMLCanvasElement;
	/** Off screen nothing runs. The engine watches the tab's visibility itself. */
	setVisible(visible: boolean): void;
	/** The canvas has been moved into another document, whose frames and visibility now count. */
	followDocument(): void;
}
