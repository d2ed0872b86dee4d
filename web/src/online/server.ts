/** What the cards in the script know of the element's server. */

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
}

export interface Server {
	/** With its last slash, or "" if the element has none. */
	readonly address: string;
	/** Does what the player has asked for. */
	use(job: (rankings: Loaded) => unknown): void;
	/** Does what nobody waits for, so a failure to load is no news. */
	quietly(job: (rankings: Loaded) => unknown): void;
}
