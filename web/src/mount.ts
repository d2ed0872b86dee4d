import {
	fetchScene,
	gameNamedBy,
	readAttributes,
	readOffer,
	readServer,
	readShareURL,
	readTheme,
} from "./attributes";
import { start } from "./engine/index";
import type { Attributes } from "./engine/messages";
import { Store, storageName } from "./engine/store";
import { type Engine, EngineError, type EngineEvent, type Hud } from "./engine/types";
import { join, leave, opensLinks, storageKeyOf } from "./neighbours";
import type { AccreteEventMap, Mode } from "./public";
import { SkinLoader } from "./skin/loader";
import { Links } from "./ui/links";
import { Screen } from "./ui/screen";

/** How near the viewport the element comes before the module is fetched. */
const loadMargin = "300px";

/** An element's stay in a page, from being added to being removed: loading, attributes, events and teardown. */
export class Mount {
	engine: Engine | undefined;

	#host: HTMLElement;
	#life = new AbortController();
	#screen: Screen;
	#skins: SkinLoader;
	#observers: IntersectionObserver[];
	#ready: Promise<void> | undefined;
	/** The attributes that were last read, to tell a real change from a rewrite. */
	#named = "";
	#offered = "";
	/** What `accrete-change` last told. */
	#told = "";
	#startPaused: boolean;
	#visible = true;

	constructor(host: HTMLElement, shadow: ShadowRoot, paused: boolean) {
		this.#host = host;
		this.#startPaused = paused;
		const [standalone, { signal }] = [host.hasAttribute("standalone"), this.#life];
		const links = new Links(standalone, () => opensLinks(host), signal);
		this.#screen = new Screen(standalone, links, signal, (error) => this.#report(error));
		this.#skins = new SkinLoader(signal, {
			show: (skin) => this.#screen.setSkin(skin),
			report: (error) => this.#report(error),
		});
		shadow.replaceChildren(this.#screen.root, this.#skins.probe);
		join(host);
		for (const name of ["storage-key", "skin", "theme", "lang", "muted", "share-url", "server"])
			this.attributeChanged(name);
		links.watch(() => this.#receiveLink());
		this.#observers = [
			observe(host, loadMargin, (near) => near && this.start()),
			observe(host, "0px", (visible) => {
				this.#visible = visible;
				this.engine?.setVisible(visible);
				this.#screen.setVisible(visible);
				if (visible) this.#skins.followColors();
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
		leave(this.#host);
		this.#life.abort(new Error("<accrete-game> was removed from the page"));
		for (const observer of this.#observers) observer.disconnect();
		this.#screen.root.remove();
		this.#skins.probe.remove();
	}

	attributeChanged(name: string): void {
		const host = this.#host;
		const { preferences, links } = this.#screen;
		if (name === "lang") preferences.setHost({ language: host.lang });
		else if (name === "muted") preferences.setHost({ muted: host.hasAttribute("muted") });
		else if (name === "autoplay") this.engine?.tell.setAutoplay(host.hasAttribute("autoplay"));
		else if (name === "skin") this.#skins.setAddress(host.getAttribute("skin")?.trim() ?? "");
		else if (name === "theme") this.#reportFault(() => preferences.setHost({ theme: readTheme(host) }));
		else if (name === "share-url") this.#reportFault(() => links.setPage(readShareURL(host)));
		else if (name === "server") this.#followServer();
		else if (name === "storage-key")
			preferences.recall(new Store("localStorage", storageName(storageKeyOf(host))));
		// Waiting a microtask makes one new game of a mode and a seed that are set together.
		else queueMicrotask(() => this.#followAttributes());
	}

	/** The host has chosen a game, so the player is no longer asked to. */
	closePickers(): void {
		this.#screen.closePickers();
	}

	/** A link is like an anchor: the page goes to the game, which may be far down and not yet loaded. */
	#receiveLink(): void {
		if (!this.#screen.standalone) this.#host.scrollIntoView({ block: "center" });
		this.start();
		this.#screen.offerLink();
	}

	/** After a wrong address, scores must not go on to the one before it. */
	#followServer(): void {
		let address = "";
		this.#reportFault(() => {
			address = readServer(this.#host);
		});
		this.#screen.online.setServer(address);
	}

	#reportFault(follow: () => void): void {
		try {
			follow();
		} catch (error) {
			// The script that adds the element may not have added its listener yet.
			queueMicrotask(() => this.#report(error as Error));
		}
	}

	async #readAttributes(): Promise<Attributes> {
		this.#named = gameNamedBy(this.#host);
		return { ...readAttributes(this.#host), ...(await fetchScene(this.#host, this.#life.signal)) };
	}

	#readOffer(): [string, string] {
		const offer = readOffer(this.#host);
		this.#offered = offer.join();
		return offer;
	}

	async #followAttributes(): Promise<void> {
		if (readOffer(this.#host).join() !== this.#offered) this.engine?.tell.setOffer(...this.#readOffer());
		const named = gameNamedBy(this.#host);
		if (!this.engine || named === this.#named) return;
		try {
			const attributes = await this.#readAttributes();
			if (named !== this.#named) return;
			await this.engine.ask.followAttributes(attributes);
			this.closePickers();
		} catch (error) {
			// One that a later wish has overtaken is no fault.
			if ((error as EngineError).code !== "overtaken") this.#report(error as Error);
		}
	}

	async #load(): Promise<void> {
		const [host, screen, { signal }] = [this.#host, this.#screen, this.#life];
		signal.throwIfAborted();
		const autoplay = host.hasAttribute("autoplay");
		this.#skins.preview();
		const engine = await start(screen.canvas, {
			// The host's mistake is told, and its visitors still get a game.
			attributes: this.#readAttributes().catch((error: Error) => {
				this.#report(error);
				return { ...readAttributes(host), mode: "", seed: "" };
			}),
			offer: () => this.#readOffer(),
			root: screen.root,
			standalone: screen.standalone,
			storageKey: storageKeyOf(host),
			look: screen.preferences.look,
			paused: this.#startPaused,
			autoplay,
			signal,
			prepare: (module) => this.#skins.start(module),
			onProgress: (share) => screen.showProgress(share),
			onHud: (hud) => {
				screen.show(hud);
				if (this.engine) this.#tellChange(hud);
			},
			onEvent: (event) => this.#hear(event),
		});
		signal.throwIfAborted();
		this.engine = engine;
		engine.setVisible(this.#visible);
		screen.online.storage = storageName(storageKeyOf(host));
		screen.attach(engine);
		// A script may have changed any of these while the game loaded.
		if (this.#startPaused !== engine.hud.paused) screen.setPaused(this.#startPaused);
		if (autoplay !== host.hasAttribute("autoplay")) this.attributeChanged("autoplay");
		this.#tellChange(engine.hud);
		await this.#followAttributes();
	}

	#tellChange({ mode, seed, score, drops, over, assisted }: Hud): void {
		const detail = { mode: mode as Mode | null, seed, score, drops, over, assisted };
		const text = JSON.stringify(detail);
		if (text === this.#told) return;
		this.#told = text;
		this.#emit("accrete-change", detail);
	}

	#hear(event: EngineEvent): void {
		if (event.type === "error") this.#fail(new EngineError(event.code, event.message));
		else if (event.type === "fault") this.#report(new EngineError(event.code, event.message));
		else this.#screen.hear(event);
		// A host that counts scores must not count a replay's again.
		if (this.engine?.hud.replay) return;
		const seat = this.engine?.hud.versus && "seat" in event && { seat: event.seat };
		if (event.type === "drop") this.#emit("accrete-drop", { x: event.x, tier: event.tier, ...seat });
		if (event.type === "over") {
			const { score, mode, seed, assisted, record, winner } = event;
			const match = winner !== null && { seat: 0, winner };
			this.#emit("accrete-over", { score, mode: mode as Mode, seed, assisted, record, ...match });
		}
		if (event.type === "merge") {
			this.#emit("accrete-merge", {
				x: event.x,
				y: event.y,
				tier: event.tier,
				points: event.points,
				...seat,
			});
		}
	}

	/** Tells the player and the host of a fault that the game survives. */
	#report(error: Error): void {
		if (this.#life.signal.aborted) return;
		// Our own art or sound stands in for a skin's, so that is news for the owner alone.
		if (error instanceof EngineError && error.code === "bad-skin-file") console.warn(error.message);
		else this.#screen.showError(error);
		this.#emitError(error);
	}

	#fail(error: Error): void {
		if (this.#life.signal.aborted) return;
		this.#screen.showFailure(error);
		this.#emitError(error);
	}

	#emitError(error: Error): void {
		const code = error instanceof EngineError ? error.code : "crashed";
		this.#emit("accrete-error", { code, message: error.message });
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
