import type { Context } from "./context";
import type { Detour } from "./flow";

/** A fragment that is a link, even a mangled one, and not an anchor or the `#_=_` that a redirect leaves. */
const linkShape = /^#r(=|%3d)|.{40}/i;

/**
 * The address of a page that is only the game. It opens the link in the fragment, and keeps what a reload needs to come
 * back to the game on the board.
 */
export class Address {
	#ui: Context;

	constructor(ui: Context, signal: AbortSignal) {
		this.#ui = ui;
		window.addEventListener("hashchange", () => this.#offer(), { signal });
		const detour: Detour | undefined = history.state?.accrete;
		if (detour?.rival) ui.flow.challenge(detour.rival);
		else if (detour?.board) ui.flow.continueFrom(detour.board);
		else this.#offer();
	}

	/** Call it after each move. A link that the player has left behind goes, or every reload would offer it again. */
	follow(): void {
		const { engine, flow } = this.#ui;
		const { detour } = flow;
		const stale = !engine.hud.guest && linkShape.test(location.hash);
		if (!detour && !stale && !history.state?.accrete) return;
		history.replaceState({ accrete: detour }, "", stale ? location.href.split("#")[0] : undefined);
	}

	#offer(): void {
		if (linkShape.test(location.hash)) this.#ui.flow.offer(location.href);
	}
}
