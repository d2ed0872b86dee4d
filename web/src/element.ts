import type { Engine } from "./engine/types";
import { Mount } from "./mount";
import type { AccreteGame as Declared, RestartOptions, Scene, State } from "./public";
import { adoptStyles } from "./styles/adopt";
import css from "./styles/index.css";

/** `<accrete-game>`. Its members are documented in public.d.ts. */
export class AccreteGame extends HTMLElement implements Declared {
	static observedAttributes = [
		"mode",
		"modes",
		"aids",
		"share-url",
		"server",
		"seed",
		"scene",
		"skin",
		"theme",
		"lang",
		"muted",
		"autoplay",
		"storage-key",
	];

	#shadow = this.attachShadow({ mode: "open" });
	#mount: Mount | undefined;
	/** What a script last asked for, which outlasts a mount. */
	#paused = false;

	constructor() {
		super();
		adoptStyles(this.#shadow, css);
		// A script that ran before this one may have set the property, which now hides ours.
		if (Object.hasOwn(this, "paused")) {
			this.#paused = this.paused;
			Reflect.deleteProperty(this, "paused");
		}
	}

	connectedCallback(): void {
		this.#current();
	}

	adoptedCallback(): void {
		adoptStyles(this.#shadow);
		this.#mount?.engine?.followDocument();
	}

	disconnectedCallback(): void {
		// A move within the page disconnects and connects in one go, and keeps its game.
		queueMicrotask(() => {
			if (!this.isConnected) this.#leave();
		});
	}

	attributeChangedCallback(name: string, before: string | null, now: string | null): void {
		if (before === now || !this.#mount) return;
		if (name === "storage-key" && this.#mount.started) {
			this.#leave();
			this.#current().start();
		} else {
			this.#mount.attributeChanged(name);
		}
	}

	get ready(): Promise<void> {
		return this.#current().start();
	}

	get paused(): boolean {
		return this.#mount?.paused ?? this.#paused;
	}

	set paused(paused: boolean) {
		this.#paused = paused;
		if (this.#mount) this.#mount.paused = paused;
	}

	pause(): void {
		this.paused = true;
	}

	resume(): void {
		this.paused = false;
	}

	state(): State {
		return this.#engine.ask.state() as State;
	}

	step(n = 1): void {
		this.#engine.step(n);
	}

	drop(x: number, seat?: number): boolean {
		return this.#engine.ask.drop(x, seat);
	}

	swap(seat?: number): boolean {
		return this.#engine.ask.swap(seat);
	}

	undo(): boolean {
		return this.#engine.ask.undo();
	}

	async restart(options?: RestartOptions): Promise<void> {
		await this.#engine.ask.restart(options);
		this.#mount?.closePickers();
	}

	async load(scene: Scene): Promise<void> {
		this.#engine.ask.load(scene);
		this.#mount?.closePickers();
	}

	record(): string {
		return this.#engine.ask.record();
	}

	async open(record: string): Promise<void> {
		await this.#engine.ask.open(String(record));
		this.#mount?.closePickers();
	}

	async hint(): Promise<number> {
		return await this.#engine.ask.hint();
	}

	get #engine(): Engine {
		const engine = this.#mount?.engine;
		if (!engine) throw new Error("<accrete-game> is not ready: await its `ready` first");
		return engine;
	}

	#current(): Mount {
		this.#mount ??= new Mount(this, this.#shadow, this.#paused);
		return this.#mount;
	}

	#leave(): void {
		this.#paused &&= this.paused;
		this.#mount?.end();
		this.#mount = undefined;
	}
}
