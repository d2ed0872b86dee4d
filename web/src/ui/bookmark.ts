import type { Context } from "./context";
import type { Detour } from "./flow";

/** A fragment that is a link, even a mangled one, and not an anchor or the `#_=_` that a redirect leaves. */
const linkShape = /^#r(=|%3d)|.{40}/i;

const kinds: (keyof Detour)[] = ["rival", "board"];

/**
 * Keeps, in this tab, what a reload needs to come back to a game that is not the player's own. On a page that is only
 * the game, it also opens the link in the fragment.
 */
export class Bookmark {
	#ui: Context;
	#ownsAddress: boolean;

	constructor(ui: Context, ownsAddress: boolean, signal: AbortSignal) {
		this.#ui = ui;
		this.#ownsAddress = ownsAddress;
		window.addEventListener("hashchange", () => this.#offer(), { signal });
		const { tab } = ui.engine;
		const [rival, board] = tab.get("place") === this.#place ? kinds.map((kind) => tab.get(kind)) : [];
		if (rival) ui.flow.challenge(rival);
		else if (board) ui.flow.continueFrom(board);
		else this.#offer();
	}

	/** Call it after each move. A link that the player has left behind goes, or every reload would offer it again. */
	follow(): void {
		const { engine, flow } = this.#ui;
		if (!engine.hud.guest && this.#hasLink) history.replaceState(null, "", location.href.split("#")[0]);
		const { detour } = flow;
		if (!detour && !engine.tab.get("place")) return;
		engine.tab.set("place", detour ? this.#place : "");
		for (const kind of kinds) engine.tab.set(kind, detour?.[kind] ?? "");
	}

	/** Another page, link or opening game is a new visit. */
	get #place(): string {
		const { mode, seed } = this.#ui.opening;
		return [location.pathname, location.search, this.#hasLink && location.hash, mode, seed].join();
	}

	get #hasLink(): boolean {
		return this.#ownsAddress && linkShape.test(location.hash);
	}

	#offer(): void {
		if (this.#hasLink) this.#ui.flow.offer(location.href);
	}
}
