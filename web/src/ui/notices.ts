import { iconButton } from "./controls";
import { type Child, h, Timer } from "./dom";

const briefMillis = 2500;
const mostShown = 3;

/** Messages at the top of the game. A fault takes room of its own, so that it covers no control. */
export class Notices {
	readonly element = h("div", { id: "notices", part: "notices", "aria-live": "polite" });

	#timer: Timer;
	#brief: HTMLElement | undefined;

	constructor(signal: AbortSignal) {
		this.#timer = new Timer(signal);
	}

	/** Confirms something that the player did, and goes by itself. */
	confirm(message: Child, millis = briefMillis): void {
		this.#brief?.remove();
		this.#brief = h("div", { class: "notice brief" }, h("p", {}, message));
		this.element.append(this.#brief);
		this.#timer.start(millis, () => this.#brief?.remove());
	}

	/** Shows a message and a way out for as long as `work` takes. It fades in late, so quick work shows none. */
	async during<T>(message: string, work: Promise<T>, label: string, cancel: () => void): Promise<T> {
		const notice = h("div", { class: "notice brief waiting" }, h("p", {}, message));
		notice.append(iconButton("cancel-loading", "close", label, cancel));
		this.element.append(notice);
		try {
			return await work;
		} finally {
			notice.remove();
		}
	}

	/** Tells of a fault, and stays until it is dismissed. `cause` is the engine's English. */
	warn(message: string, cause: string, dismiss: string): void {
		const words = h("p", {}, message, cause && h("small", { lang: "en" }, cause));
		const shown = [...this.element.children];
		if (shown.some((other) => other.firstChild?.textContent === words.textContent)) return;
		if (shown.length >= mostShown) shown[0]?.remove();
		const notice = h("div", { class: "notice" }, words);
		notice.append(iconButton("dismiss", "close", dismiss, () => notice.remove()));
		this.element.append(notice);
	}

	/** Dismisses all, and returns whether there were any. */
	clear(): boolean {
		const any = this.element.querySelector("button") !== null;
		this.element.querySelector<HTMLElement>(".waiting button")?.click();
		this.element.replaceChildren();
		return any;
	}
}
