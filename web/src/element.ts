import type { Engine } from "./engine/types";
import type { AccreteGame as Declared, Mode, Scene, State } from "./public";
import css from "./styles/index.css";
import { Visit } from "./visit";

// A constructed sheet passes a policy that forbids <style>, and all elements share it.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** `<accrete-game>`. Its members are documented in public.d.ts. */
export class AccreteGame extends HTMLElement implements Declared {
	static observedAttributes = ["mode", "seed", "scene", "theme", "lang", "muted", "autoplay", "storage-key"];

	#shadow = this.attachShadow({ mode: "open" });
	#visit: Visit | undefined;
	/** What a script last asked for, which outlasts a visit. */
	#paused = false;

	constructor() {
		super();
		this.#shadow.adoptedStyleSheets = [sheet];
		// A script that ran before this one may have set the property, which now hides ours.
		if (Object.hasOwn(this, "paused")) {
			this.#paused = this.paused;
			Reflect.deleteProperty(this, "paused");
		}
	}

	connectedCallback(): void {
		this.#current();
	}

	disconnectedCallback(): void {
		// A move within the page disconnects and connects in one go, and keeps its game.
		queueMicrotask(() => {
			if (!this.isConnected) this.#leave();
		});
	}

	attributeChangedCallback(name: string, before: string | null, now: string | null): void {
		if (before === now || !this.#visit) return;
		if (name === "storage-key" && this.#visit.started) {
			this.#leave();
			this.#current().start();
		} else {
			this.#visit.attributeChanged(name);
		}
	}

	get ready(): Promise<void> {
		return this.#current().start();
	}

	get paused(): boolean {
		return this.#visit?.paused ?? this.#paused;
	}

	set paused(paused: boolean) {
		this.#paused = paused;
		if (this.#visit) this.#visit.paused = paused;
	}

	pause(): void {
		this.paused = true;
	}

	resume(): void {
		this.paused = false;
	}

	state(): State {
		return this.#engine.state();
	}

	step(n = 1): void {
		this.#engine.step(n);
	}

	drop(x: number): boolean {
		return this.#engine.drop(x);
	}

	swap(): boolean {
		return this.#engine.swap();
	}

	undo(): boolean {
		return this.#engine.undo();
	}

	async restart(options?: { mode?: Mode; seed?: number }): Promise<void> {
		await this.#engine.restart(options);
	}

	async load(scene: Scene): Promise<void> {
		await this.#engine.load(scene);
	}

	record(): string {
		return this.#engine.record();
	}

	async open(record: string): Promise<void> {
		await this.#engine.open(record);
	}

	async hint(): Promise<number> {
		return await this.#engine.hint();
	}

	get #engine(): Engine {
		const engine = this.#visit?.engine;
		if (!engine) throw new Error("<accrete-game> is not ready: await its `ready` first");
		return engine;
	}

	#current(): Visit {
		this.#visit ??= new Visit(this, this.#shadow, this.#paused);
		return this.#visit;
	}

	#leave(): void {
		this.#paused &&= this.paused;
		this.#visit?.end();
		this.#visit = undefined;
	}
}
