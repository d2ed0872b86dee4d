/** What the element and its menus know of the Go module. */

import type { Mode, State } from "../public";
import type { Store } from "./store";

export type ModeName = Mode;

/** A mode's row of data, as far as menus need it. */
export interface ModeInfo {
	name: ModeName;
	width: number;
	height: number;
	/** How many tiers its ladder has. */
	tiers: number;
	/** The limit on drops, or 0. */
	drops: number;
	/** The limit on time, or 0. */
	seconds: number;
	/** Whether its seed is the date. */
	dated: boolean;
	reserve: boolean;
	undo: boolean;
	hint: boolean;
	/** Whether its games can be watched and shared as a link. */
	replay: boolean;
}

/** Everything that is shown around the board. A new object comes with each change. */
export interface Hud {
	/** Null for a plain scene, in which nothing is dropped. */
	mode: ModeName | null;
	seed: number;
	/** The box in world units. The canvas must be given this shape. */
	width: number;
	height: number;
	score: number;
	/** The mode's best score, this game included once it has ended. */
	best: number;
	held: number | null;
	next: number[];
	reserve: number | null;
	/** The highest tier made or dropped so far, or -1. */
	largest: number;
	longestChain: number;
	drops: number;
	dropsLeft: number | null;
	/** Whole seconds. */
	secondsLeft: number | null;
	/** How much of the danger timer has run, from 0 to 1 in tenths. */
	danger: number;
	/** The tier that the held piece would first touch; null for the floor. */
	under: number | null;
	/** The player's aim in whole percent of the box's width. A pointer's move alone brings no new HUD. */
	aim: number;
	canSwap: boolean;
	canUndo: boolean;
	canHint: boolean;
	/** A hint is being searched for. */
	thinking: boolean;
	assisted: boolean;
	/** The score comes from a record made under other rules. */
	unverified: boolean;
	over: boolean;
	/** The game that has just ended set the mode's best score. */
	newBest: boolean;
	/** Leaving this game now would lose moves, so ask first. */
	inProgress: boolean;
	/** The game came from `load`, `open`, a replay or a link, and does not replace the player's own. */
	guest: boolean;
	paused: boolean;
	autoplay: boolean;
	/** The game has the keys and the touches. */
	chosen: boolean;
	/** The WebGL context is lost, and the game waits for it. */
	contextLost: boolean;
	/** While a replay is shown. Pause it with `pause()`. */
	replay: { step: number; steps: number; speed: number } | null;
	/** In a challenge: the rival's score after as many drops as the player has made, and at the end. */
	rival: { score: number; final: number } | null;
}

/** What a key or a gamepad button asks of the menus. Directions, `accept` and `back` come from a gamepad while a menu is open. */
export type MenuIntent = "pause" | "restart" | "mute" | "up" | "down" | "left" | "right" | "accept" | "back";

/** Stable codes for menus to translate. */
export type Code =
	| "no-webgl2"
	| "download-failed"
	| "crashed"
	| "bad-scene"
	| "bad-option"
	| "unavailable"
	| "record-truncated"
	| "record-altered"
	| "record-newer"
	| "record-too-large"
	| "record-invalid"
	| "record-other-rules"
	| "import-invalid"
	| "import-newer"
	| "cannot-save"
	| "stored-damaged"
	| "stored-newer"
	| "saved-elsewhere";

/** Every rejection and throw of the engine. `message` names the cause in English. */
export class EngineError extends Error {
	readonly code: Code;

	constructor(code: Code, message: string) {
		super(message);
		this.code = code;
	}
}

export type EngineEvent =
	| { type: "drop"; x: number; tier: number }
	/** The hardest of a step. `size` is the radius as a share of the box's width, `speed` in units/s. */
	| { type: "impact"; x: number; size: number; speed: number }
	/** `tier` is the piece made; `chain` counts from 1. */
	| { type: "merge"; x: number; y: number; tier: number; points: number; chain: number }
	| { type: "danger"; on: boolean }
	| { type: "over"; score: number }
	| { type: "swap" }
	| { type: "undo" }
	| { type: "hint"; x: number }
	/** Another game is on the board. */
	| { type: "start"; resumed: boolean }
	| { type: "menu"; intent: MenuIntent }
	/** The game goes on, but the player should be told. */
	| { type: "notice"; code: Code; message: string }
	/** The engine has stopped for good. */
	| { type: "error"; code: Code; message: string };

/** The player's settings. The engine stores them and gives them no meaning. */
export type Settings = Record<string, string | number | boolean>;

/** A finished game that was kept. */
export interface KeptGame {
	mode: ModeName;
	score: number;
	/** When it ended, in milliseconds since 1970. */
	time: number;
	best: boolean;
	record: string;
}

export interface Profile {
	best: Partial<Record<ModeName, number>>;
	/** Days on end with a finished Daily, up to today or yesterday. */
	streak: number;
	games: KeptGame[];
}

/** What replaying a record gave. */
export interface RecordInfo {
	mode: ModeName;
	seed: number;
	score: number;
	drops: number;
	largest: number;
	over: boolean;
	assisted: boolean;
	/** False when it was made under other rules: it opens, but cannot be watched or challenged. */
	verified: boolean;
}

export interface Look {
	dark: boolean;
	reducedMotion: boolean;
}

/** Names a game. */
export interface Naming {
	/** Without one, the mode that was played last. */
	mode?: string;
	seed?: number;
	/** A parsed scene. */
	scene?: unknown;
}

export interface StartOptions extends Naming {
	/** Keys are read while the focus is inside this element, which holds the canvas. */
	root: HTMLElement;
	/** The game is the whole page, so it has the keys and touches from the start. */
	standalone: boolean;
	storageKey?: string;
	look: Look;
	paused?: boolean;
	autoplay?: boolean;
	/** Gives up loading. */
	signal?: AbortSignal;
	/** The share of the module that has arrived, from 0 to 1. */
	onProgress?: (share: number) => void;
	/** Called at most once a frame or method, before that frame's events. */
	onHud: (hud: Hud) => void;
	/** Called outside the module, so a listener may call any method. */
	onEvent: (event: EngineEvent) => void;
}

export interface Engine {
	/** Storage for this game in this tab, which outlives a reload. */
	readonly tab: Pick<Store, "get" | "set">;
	readonly modes: readonly ModeInfo[];
	readonly hud: Hud;
	/** Saves, then releases the context and every timer and listener. */
	dispose(): void;

	state(): State;
	pause(): void;
	resume(): void;
	step(n: number): void;
	drop(x: number): boolean;
	swap(): boolean;
	undo(): boolean;
	/** Starts a new game, which replaces that mode's save. */
	restart(options?: Naming): Promise<void>;
	/** Goes to the player's own game that is named, saved or new, and replaces no save. It also leaves a replay or a guest game. */
	play(options?: Naming & { autoplay?: boolean }): Promise<void>;
	load(scene: unknown): Promise<void>;
	record(): string;
	open(record: string): Promise<void>;
	/** Marks the suggested drop on the board and moves the aim there. */
	hint(): Promise<number>;
	setAutoplay(on: boolean): void;

	/** Replays a record or link out of sight. The running game is untouched. */
	inspect(record: string): Promise<RecordInfo>;
	/** Shows a record as a replay, from its start. */
	watch(record: string): Promise<void>;
	seek(step: number): void;
	/** From 1 to 16. */
	setSpeed(speed: number): void;
	/** Turns the replay into an assisted guest game, from the step shown. */
	playOn(): void;
	/** Starts a guest game with a record's pieces, and its score as `hud.rival`. */
	challenge(record: string): Promise<void>;
	/** The link to a record, by default the game so far. */
	link(record?: string): string;
	/** Ten levels from 0 to 4: the points won in each tenth of the game's drops. */
	pace(): number[];

	profile(): Profile;
	settings(): Settings;
	/** Stores these and keeps the others. */
	saveSettings(changed: Settings): void;
	/** The text of a file with scores, streak, kept games and settings. */
	exportProfile(): string;
	/** Merges such a file, and erases nothing. */
	importProfile(file: Blob): Promise<void>;

	/** Every tier's piece in a row on a clear ground, each `size` device pixels square. */
	icons(size: number): HTMLCanvasElement;
	/** The board as it stands, `width` pixels wide. */
	picture(width: number): HTMLCanvasElement;

	setLook(look: Look): void;
	/** Off screen nothing runs. The engine watches the tab's visibility itself. */
	setVisible(visible: boolean): void;
	/** While a menu is open the board takes no input, and a gamepad steers the menu. The clock is not stopped. */
	setMenu(open: boolean): void;
}
