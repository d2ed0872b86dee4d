/** What the page may ask of its worker. Most jobs are Go's, in module/main_js.go. */

/** Files by their paths in a skin. */
export type Files = Map<string, Blob>;

export interface Tier {
	name?: string;
	image?: string;
}

/** A skin file. It may have keys that the maker does not edit, and those pass through. */
export interface Skin {
	title?: string;
	logo?: string;
	backdrop?: string;
	colors?: { accent?: string; background?: string };
	tiers?: Tier[];
}

export interface Limits {
	tiers: number;
	/** Characters of a title or a name. */
	name: number;
	/** Pixels along a piece's picture. */
	side: number;
	/** How many bytes of a file `check` needs. */
	head: number;
}

/** All that an owner chose, but for the files. */
export interface Site {
	skin: Skin;
	scene: string;
	address: string;
}

/** The part of a photo that a piece shows. */
export interface Crop {
	/** The circle's centre, as shares of the photo's width and height. */
	x: number;
	y: number;
	/** At 1 the circle spans the shorter side. */
	zoom: number;
}

export interface Cut {
	crop: Crop;
	/** The most pixels along the result. */
	side: number;
}

export interface Jobs {
	limits(input: object): Limits;
	/** Picks the pictures from the names of files, in order, each with a name for its piece. */
	arrange(input: { names: string[] }): { pictures: { file: string; name: string }[] };
	/** Takes the file "head". It fails beyond a limit; a problem is one that a browser may not have. */
	check(input: { size: number }): { drawing: boolean; problem?: string };
	embed(input: { address: string; hasScene: boolean }): { lines: string };
	/** Takes the skin's files and, under "", the game's zip. It gives "site.zip". */
	make(input: Site): object;
	/** Takes "site.zip" or the files that were in it, and gives the skin's files. */
	open(input: object): Site;
	/** These two take and give "photo", and are in worker/photos.ts. */
	shrink(input: object): object;
	cut(input: Cut): object;
}

export interface Question {
	id: number;
	job: keyof Jobs;
	input: object;
	files: Files;
}

export interface Result {
	value: unknown;
	files: Files;
}

export type Answer = { id: number } & (Result | { error: string });
