/** The types of `<accrete-game>`. Importing the package defines the element. */

export type Mode = "classic" | "grand" | "orbit" | "daily" | "avalanche" | "puzzle" | "versus";

export interface RestartOptions {
	mode?: Mode;
	seed?: number;
	/** In `puzzle`, counting from 1. */
	level?: number;
	/** In `versus`: a friend at the same screen, or a bot. By default that of the last match, and at first `easy`. */
	rival?: "local" | "easy" | "normal" | "hard";
	/** In `versus`. By default that of the last match, and at first `attack`. */
	rule?: "attack" | "timed";
}

/** A body of a scene: a plain ball has `r`, and a piece that merges has `tier`. */
export interface SceneBody {
	x: number;
	y: number;
	vx?: number;
	vy?: number;
	r?: number;
	tier?: number;
}

/** A fixed shape: a peg has `x`, `y` and `r`, and a rail has `points` and a half-thickness `r` that is 0 by default. */
export type SceneObstacle = (
	| { x: number; y: number; r: number }
	| { points: [x: number, y: number][]; r?: number }
) & { restitution?: number; friction?: number };

/** What makes a scene a level. It needs at least one of `pieces`, `drops`, `seconds` and `goal`. */
export interface SceneLevel {
	title?: string;
	/** The title in other languages, by tag. */
	titles?: Record<string, string>;
	/** The tiers to deal, in order. */
	pieces?: number[];
	drops?: number;
	seconds?: number;
	/** `left` is the most pieces on the board. */
	goal?: { tier: number } | { score: number } | { left: number };
	/** The most drops for two stars and for three. */
	stars?: [two: number, three: number];
	aids?: ("reserve" | "undo" | "hint")[];
}

/** A plain simulation, or with `mode` the opening board of a game. Lengths are world units, and y points up. */
export interface Scene {
	/** Only a level may leave them out. */
	bodies?: SceneBody[];
	obstacles?: SceneObstacle[];
	/** Gravity points here instead of down. Not with `mode`. */
	attractor?: { x: number; y: number };
	width?: number;
	height?: number;
	gravity?: number;
	restitution?: number;
	friction?: number;
	sleep?: boolean;
	mode?: "classic" | "grand" | "orbit";
	/** Only with `mode`. */
	level?: SceneLevel;
	seed?: number;
}

/** The same numbers as `accrete sim` prints. */
export interface State {
	/** Null in a plain simulation. */
	mode: Mode | null;
	seed: number;
	step: number;
	score: number;
	drops: number;
	over: boolean;
	/** Only in a level: its goal has been met. */
	won?: boolean;
	assisted: boolean;
	/** False for a game that went on from a stored board instead of its moves. */
	verified: boolean;
	held: number | null;
	reserve: number | null;
	next: number[];
	/** Covers the tally, and each body's tier, position and velocity. */
	hash: string;
	/** In the order in which they were made. */
	bodies: { x: number; y: number; vx: number; vy: number; r: number; tier?: number; stone?: true }[];
	/** Only in Versus, where all above is the first seat's: the states of both. */
	seats?: [State, State];
	/** Only in Versus: the seat that won each round so far, or null for a draw. */
	rounds?: (0 | 1 | null)[];
	/** Only in Versus: the seat that has won the match. */
	winner?: 0 | 1 | null;
}

/** These bubble, and cross shadow roots. `seat` and `winner` are there only in Versus. */
export interface AccreteEventMap {
	"accrete-drop": CustomEvent<{ x: number; tier: number; seat?: number }>;
	/** `tier` is that of the piece made. */
	"accrete-merge": CustomEvent<{ x: number; y: number; tier: number; points: number; seat?: number }>;
	/** `record` is the whole game, which `accrete verify` replays. It comes once a match, with the first seat's score. */
	"accrete-over": CustomEvent<{
		score: number;
		mode: Mode;
		seed: number;
		assisted: boolean;
		record: string;
		seat?: number;
		winner?: number;
	}>;
	/** Sent when the game first runs, and whenever any of these changes for any reason. */
	"accrete-change": CustomEvent<Pick<State, "mode" | "seed" | "score" | "drops" | "over" | "assisted">>;
	/** `code` is stable, and `message` names the cause in English. */
	"accrete-error": CustomEvent<{ code: string; message: string }>;
}

/** The element's attributes, for declaring it to JSX. */
export interface AccreteAttributes {
	mode?: Mode;
	/** The mode of a first visit. Later ones open the mode that was played last. */
	"first-mode"?: Mode;
	/** The modes on offer, separated by spaces. With one, there is no picker. */
	modes?: string;
	/** Which of `reserve`, `undo` and `hint` are allowed, separated by spaces, or `none`. */
	aids?: string;
	/** The page that shared links open. The element then also opens a link in its own page's fragment. */
	"share-url"?: string;
	/** The URL of an `accrete serve`, which gives the game its rankings. */
	server?: string;
	seed?: number | string;
	/** The URL of a scene. */
	scene?: string;
	/** The URL of a skin file. It may be changed while the game runs. */
	skin?: string;
	theme?: "auto" | "light" | "dark";
	lang?: string;
	muted?: boolean;
	autoplay?: boolean;
	"storage-key"?: string;
	/** The game is the whole page: it has the keys from the start, and opens a link in the page's fragment. */
	standalone?: boolean;
}

/** Every method but `pause` and `resume` needs `ready` to have resolved. */
export declare class AccreteGame extends HTMLElement {
	/** Resolves once the game runs, and rejects if it cannot. Reading it starts loading. */
	readonly ready: Promise<void>;
	paused: boolean;
	state(): State;
	pause(): void;
	resume(): void;
	/** Runs steps of 1/60 s at once, paused or not. It marks the game as assisted. */
	step(n?: number): void;
	/** Drops the held piece at x, paused or not, and returns whether it could. In Orbit, x is in degrees, clockwise from the top. The seat is 0 by default. */
	drop(x: number, seat?: number): boolean;
	/** Swaps the held piece with the reserve, and returns whether it could. */
	swap(seat?: number): boolean;
	/** Takes back a drop, and returns whether it could. */
	undo(): boolean;
	/** Starts a new game, which replaces that mode's save. */
	restart(options?: RestartOptions): Promise<void>;
	/** Shows a scene, and leaves the save alone. */
	load(scene: Scene): Promise<void>;
	/** The game so far, as URL-safe text. */
	record(): string;
	/** Continues from the end of a record or a link, and leaves the save alone. */
	open(record: string): Promise<void>;
	/** Marks the suggested drop on the board, and resolves to its x. */
	hint(): Promise<number>;
}

declare global {
	interface HTMLElementTagNameMap {
		"accrete-game": AccreteGame;
	}
	interface GlobalEventHandlersEventMap extends AccreteEventMap {}
}
