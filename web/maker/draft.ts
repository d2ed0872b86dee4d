/** The owner's work: what they have chosen so far, and the files that it names. */

import type { Crop, Files, Site, Skin, Tier } from "./jobs";

export interface Piece {
	id: string;
	/** What goes into the skin. Its image is the cropped one. */
	tier: Tier;
	/** The whole photo, which never leaves this browser. */
	source?: { photo: string; crop: Crop };
}

export interface Draft extends Site {
	/** They stand in for the skin's tiers. */
	pieces: Piece[];
}

export function emptyDraft(): Draft {
	return { skin: {}, scene: "", address: "", pieces: [] };
}

export function newId(): string {
	return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export class Work {
	/** Settles when the files that have been chosen so far are in the draft. */
	intake: Promise<void> = Promise.resolve();
	#watchers: (() => void)[] = [];
	#urls = new Map<string, string>();

	constructor(
		public draft: Draft,
		/** Files stay here while the page is open, so that any change can be undone. */
		readonly files: Files,
	) {}

	/** Calls `watcher` now, and after every change. */
	watch(watcher: () => void): void {
		this.#watchers.push(watcher);
		watcher();
	}

	change(edit: (draft: Draft) => void): void {
		edit(this.draft);
		for (const watcher of this.#watchers) watcher();
	}

	/** Replaces the whole draft, and returns what brings the old one back. */
	replace(draft: Draft): () => void {
		const before = { ...this.draft };
		this.change((now) => Object.assign(now, draft));
		return () => this.change((now) => Object.assign(now, before));
	}

	/** Returns a path for a new file. */
	add(file: Blob): string {
		const path = newId();
		this.files.set(path, file);
		return path;
	}

	/** The address at which the browser can show a file, or else the text as it is. */
	url(path: string): string {
		const file = this.files.get(path);
		if (file && !this.#urls.has(path)) this.#urls.set(path, URL.createObjectURL(file));
		return this.#urls.get(path) ?? path;
	}

	get skin(): Skin {
		return { ...this.draft.skin, tiers: this.draft.pieces.map((piece) => piece.tier) };
	}

	/** The files whose paths are in a value. */
	filesIn(value: object): Files {
		const text = JSON.stringify(value);
		return new Map([...this.files].filter(([path]) => text.includes(JSON.stringify(path))));
	}
}
