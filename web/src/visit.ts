import { type Opening, readTheme, readWish, resolveWish, sameWish, type Wish } from "./attributes";
import { start } from "./engine/index";
import { type Engine, EngineError, type EngineEvent } from "./engine/types";
import type { AccreteEventMap } from "./public";
import { Screen } from "./ui/screen";

/** How near the viewport the element comes before the module is fetched. */
const loadMargin = "300px";

/** An element's stay in a page, from being added to being removed: loading, attributes, events and teardown. */
export class Visit {
	engine: Engine | undefined;

	#host: HTMLElement;
	#life = new AbortController();
	#screen: Screen;
	#observers: IntersectionObserver[];
	#ready: Promise<void> | undefined;
	#wish: Wish | undefined;
	#startPaused: boolean;
	#visible = true;

	constructor(host: HTMLElement, shadow: ShadowRoot, paused: boolean) {
		this.#host = host;
		this.#startPaused = paused;
		this.#screen = new Screen(host.hasAttribute("standalone"), this.#life.signal, (error) =>
			this.#report(error),
		);
		shadow.replaceChildren(this.#screen.root);
		for (const name of ["theme", "lang", "muted"]) this.attributeChanged(name);
		this.#observers = [
			observe(host, loadMargin, (near) => near && this.start()),
			observe(host, "0px", (visible) => {
				this.#visible = visible;
				this.engine?.setVisible(visible);
				this.#screen.setVisible(visible);
			}),
		];
	}

	get started(): boolean {
		return this.#ready !== undefined;
	}

	get paused(): boolean {
		return this.engine?.hud.paused ?? this.#startPaused;
	}

	set paused(paused: boolean) {
		this.#startPaused = paused;
		this.#screen.setPaused(paused);
	}

	start(): Promise<void> {
		if (!this.#ready) {
			// Waiting a microtask lets a script finish setting attributes first.
			this.#ready = Promise.resolve().then(() => this.#load());
			this.#ready.catch((error: Error) => this.#fail(error));
		}
		return this.#ready;
	}

	end(): void {
		this.#life.abort(new Error("<accrete-game> was removed from the page"));
		for (const observer of this.#observers) observer.disconnect();
		this.engine?.dispose();
		this.#screen.root.remove();
	}

	attributeChanged(name: string): void {
		const host = this.#host;
		const { preferences } = this.#screen;
		if (name === "lang") preferences.setHost({ language: host.lang });
		else if (name === "muted") preferences.setHost({ muted: host.hasAttribute("muted") });
		else if (name === "autoplay") this.engine?.setAutoplay(host.hasAttribute("autoplay"));
		else if (name === "theme") this.#followTheme();
		// Waiting a microtask makes one new game of a mode and a seed that are set together.
		else queueMicrotask(() => this.#followWish().catch((error: Error) => this.#report(error)));
	}

	#followTheme(): void {
		try {
			this.#screen.preferences.setHost({ theme: readTheme(this.#host) });
		} catch (error) {
			// The script that adds the element may not have added its listener yet.
			queueMicrotask(() => this.#report(error as Error));
		}
	}

	async #followWish(): Promise<void> {
		const wish = readWish(this.#host);
		const { engine } = this;
		if (!engine || (this.#wish && sameWish(wish, this.#wish))) return;
		this.#wish = wish;
		const opening = await resolveWish(wish, this.#life.signal);
		if (this.#wish !== wish || this.#life.signal.aborted) return;
		await engine.play({ ...opening, autoplay: engine.hud.autoplay });
		this.#screen.opening = opening;
	}

	async #load(): Promise<void> {
		const { signal } = this.#life;
		signal.throwIfAborted();
		this.#wish = readWish(this.#host);
		let engine: Engine;
		try {
			engine = await this.#startEngine(await resolveWish(this.#wish, signal));
		} catch (error) {
			signal.throwIfAborted();
			if (!(error instanceof EngineError && ["bad-option", "bad-scene"].includes(error.code))) throw error;
			// The host's mistake is told, and its visitors still get a game.
			this.#report(error);
			engine = await this.#startEngine({});
		}
		if (signal.aborted) engine.dispose();
		signal.throwIfAborted();
		this.engine = engine;
		engine.setVisible(this.#visible);
		this.#screen.attach(engine);
		if (this.#startPaused !== engine.hud.paused) this.#screen.setPaused(this.#startPaused);
		this.attributeChanged("autoplay");
		await this.#followWish().catch((error: Error) => this.#report(error));
	}

	#startEngine(opening: Opening): Promise<Engine> {
		const screen = this.#screen;
		screen.opening = opening;
		return start(screen.newCanvas(), {
			...opening,
			root: screen.root,
			standalone: screen.standalone,
			storageKey: this.#host.getAttribute("storage-key") ?? undefined,
			look: screen.preferences.look,
			paused: this.#startPaused,
			autoplay: this.#host.hasAttribute("autoplay"),
			signal: this.#life.signal,
			onProgress: (share) => screen.showProgress(share),
			onHud: (hud) => screen.show(hud),
			onEvent: (event) => this.#hear(event),
		});
	}

	#hear(event: EngineEvent): void {
		this.#screen.hear(event);
		if (event.type === "error") this.#fail(new EngineError(event.code, event.message));
		// A host that counts scores must not count a replay's again.
		if (this.engine?.hud.replay) return;
		if (event.type === "drop") this.#emit("accrete-drop", { x: event.x, tier: event.tier });
		if (event.type === "over") this.#emit("accrete-over", { score: event.score });
		if (event.type === "merge") {
			this.#emit("accrete-merge", { x: event.x, y: event.y, tier: event.tier, points: event.points });
		}
	}

	/** Tells the player and the host of a fault that the game survives. */
	#report(error: Error): void {
		if (this.#life.signal.aborted) return;
		this.#screen.showError(error);
		this.#emit("accrete-error", { message: error.message });
	}

	#fail(error: Error): void {
		if (this.#life.signal.aborted) return;
		this.#screen.showFailure(error);
		this.#emit("accrete-error", { message: error.message });
	}

	#emit<K extends keyof AccreteEventMap>(type: K, detail: AccreteEventMap[K]["detail"]): void {
		this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
	}
}

function observe(
	target: Element,
	rootMargin: string,
	changed: (within: boolean) => void,
): IntersectionObserver {
	const observer = new IntersectionObserver((entries) => changed(entries.at(-1)?.isIntersecting ?? false), {
		rootMargin,
	});
	observer.observe(target);
	return observer;
}
