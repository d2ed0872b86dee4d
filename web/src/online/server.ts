/** What the cards in the script know of the element's server. */

import type { Hud } from "../engine/types";
import type { Child } from "../ui/dom";

/** A finished game, as the result card offers it. */
export interface Game {
	board: string;
	record: string;
	score: number;
}

/** The part of the rankings that loads on use. */
export interface Loaded {
	open(): void;
	offer(game: Game): Promise<void>;
	showProgress(game: Game, send: HTMLElement, look: HTMLElement): Promise<void>;
	addEntries(exported: string): Promise<string>;
	readEntries(file: Blob): Promise<() => Promise<void>>;
}

/** The part of online play that loads on use. */
export interface LoadedRooms {
	askForCode(): void;
	show(hud: Hud): void;
	send(message: string): void;
	/** Changes the parts of the result card. */
	amendResult(parts: { notes: Child[]; primary: Child }): void;
}

export interface Server {
	/** With its last slash, or "" if the element has none. */
	readonly address: string;
	/** Set once they have loaded, which they do when the HUD first has a room. */
	readonly rooms: LoadedRooms | undefined;
	askForCode(): void;
	/** Adds the player's entries to the text of an export, and saves that. */
	exportWithEntries(exported: string, save: (text: string) => void): void;
	/** Imports a file, and the player's entries in it. */
	importWithEntries(file: Blob): Promise<void>;
	/** Does what the player has asked for. */
	use(job: (rankings: Loaded) => unknown): void;
	/** Does what nobody waits for, so a failure to load is no news. */
	quietly(job: (rankings: Loaded) => unknown): void;
}
