/** Calls into the module, hands on what it says, and schedules the frames, work and transactions that it asks for. */

import type { Database } from "./database";
import { type Commands, deferred } from "./messages";
import { type Entries, type Instance, needsFrame, needsTransaction, needsWork, type Reply } from "./module";
import { type Packed, pack } from "./pack";
import { EngineError, type EngineEvent, type Hud, type Orders, type StartOptions } from "./types";

type Listeners = Pick<StartOptions, "onHud" | "onEvent">;

function failure({ code, message }: Reply): EngineError | undefined {
	return code && new EngineError(code, message ?? code);
}

/** Makes an object with a method for each command. */
function forEachCommand<T>(run: (name: keyof Commands, args: unknown[]) => unknown): T {
	const names = Object.keys(deferred) as (keyof Commands)[];
	return Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => run(name, args)])) as T;
}

export class Loop {
	readonly ask = forEachCommand<Commands>((name, args) =>
		deferred[name] ? this.#request(name, args) : this.#ask(name, args),
	);
	readonly tell = forEachCommand<Orders>((name, args) => this.#survive(() => this.#ask(name, args)));
	/** Set once the first game is on the board. */
	hud!: Hud;
	beforeFrame: (() => void) | undefined;
	/** The window whose frames are asked for. It may change only while none is. */
	view: Window = window;

	#instance: Instance | undefined;
	#ended = new EngineError("unavailable", "the game has been removed from the page");
	readonly #database: Database;
	readonly #listeners: Listeners;
	readonly #waiting = new Map<number, (reply: Reply) => void>();
	#lastId = 0;
	#frame = 0;
	#working = false;
	#transacting = false;
	/** The element is gone, and the module lives on only until what it has to write is stored. */
	#closing = false;
	/** Unlike a timer, a message is not delayed when it repeats or the tab is hidden. */
	readonly #slices = new MessageChannel();
	#events: EngineEvent[] = [];
	#hudChanged = false;
	#delivering = false;

	constructor(instance: Instance, database: Database, listeners: Listeners) {
		this.#instance = instance;
		this.#database = database;
		database.changed = (): void => this.tell.refresh(false);
		this.#listeners = listeners;
		this.#slices.port1.onmessage = (): void => {
			this.#working = false;
			this.notify((go) => go.work());
		};
	}

	get running(): boolean {
		return this.#instance !== undefined && !this.#closing;
	}

	get pictures(): Map<string, HTMLCanvasElement> {
		return this.use(({ bridge }) => bridge.pictures);
	}

	/** Runs something of the module's that returns no needs. Throws once the module is gone. */
	use<T>(call: (instance: Instance) => T): T {
		const instance = this.#instance;
		if (!instance) throw this.#ended;
		try {
			const result = call(instance);
			if (instance.exited()) throw new Error("the module panicked; the console has the details");
			return result;
		} catch (cause) {
			const reason = instance.exited() ? "the module panicked; the console has the details" : String(cause);
			throw this.fail(new EngineError("crashed", reason));
		}
	}

	/** Calls an entry point, then does what the module asks. Throws once the module is gone. */
	enter(call: (go: Entries) => number): void {
		this.use((instance) => {
			this.#schedule(call(instance.entries), instance.entries);
			for (const message of instance.inbox.splice(0)) {
				if (message.type === "reply") this.#settle(message);
				else if (message.type !== "hud") this.#events.push(message);
				else {
					this.hud = { ...message, chosen: this.hud?.chosen ?? false };
					this.#hudChanged = true;
				}
			}
		});
		this.#deliver();
	}

	/** Like `enter`, for the browser's events, which have nobody to throw to. A crash is still reported. */
	notify(call: (go: Entries) => number): void {
		this.#survive(() => this.enter(call));
	}

	#survive(call: () => void): void {
		try {
			call();
		} catch (error) {
			if (error !== this.#ended) throw error;
		}
	}

	/** Runs a command that is answered at once. */
	#ask(name: string, args: unknown[]): unknown {
		let answer: Reply | undefined;
		this.#send(name, args, (reply) => {
			answer = reply;
		});
		const error = answer && failure(answer);
		if (error) throw error;
		return answer?.value;
	}

	/** Runs a command that may take several slices. */
	#request(name: string, args: unknown[]): Promise<unknown> {
		return new Promise((resolve, reject) => {
			this.#send(name, args, (reply) => {
				const error = failure(reply);
				if (error) reject(error);
				else resolve(reply.value);
			});
		});
	}

	setChosen(chosen: boolean): void {
		if (this.hud.chosen === chosen) return;
		this.hud = { ...this.hud, chosen };
		this.#hudChanged = true;
		this.#deliver();
	}

	/** Stops for good, and tells the listeners why. */
	fail(error: EngineError): EngineError {
		if (this.#instance) {
			this.#ended = error;
			this.#stop();
			this.#listeners.onEvent({ type: "error", code: error.code, message: error.message });
		}
		return this.#ended;
	}

	/** Saves, and gives up the context. */
	close(): void {
		if (!this.running) return;
		this.tell.setHidden(true);
		this.tell.leave();
		this.#survive(() => this.use(({ entries }) => entries.release()));
		this.#closing = true;
		this.#quieten();
		if (!this.#transacting) this.#stop();
	}

	#stop(): void {
		this.#instance?.stop();
		this.#instance = undefined;
		this.#database.close();
		this.#quieten();
	}

	#quieten(): void {
		this.view.cancelAnimationFrame(this.#frame);
		this.#slices.port1.onmessage = null;
		this.#slices.port1.close();
		this.#events.length = 0;
		const { code, message } = this.#ended;
		for (const id of this.#waiting.keys()) this.#settle({ type: "reply", id, code, message });
	}

	#send(name: string, args: unknown[], settle: (reply: Reply) => void): void {
		if (!this.running) throw this.#ended;
		let packed: Packed;
		try {
			packed = pack(args);
		} catch (error) {
			throw new EngineError("bad-scene", `scene: ${(error as Error).message}`);
		}
		const id = ++this.#lastId;
		this.#waiting.set(id, settle);
		this.enter((go) => go.command(id, name, packed));
	}

	#settle(reply: Reply): void {
		this.#waiting.get(reply.id)?.(reply);
		this.#waiting.delete(reply.id);
	}

	#schedule(needs: number, go: Entries): void {
		if (needs & needsTransaction) this.#transact(go.begin());
		if (this.#closing) return;
		if (needs & needsFrame) this.#frame ||= this.view.requestAnimationFrame(this.#onFrame);
		else if (this.#frame) {
			this.view.cancelAnimationFrame(this.#frame);
			this.#frame = 0;
		}
		if (needs & needsWork && !this.#working) {
			this.#working = true;
			this.#slices.port2.postMessage(null);
		}
	}

	async #transact(checkpoint: string): Promise<void> {
		this.#transacting = true;
		const refusal = await this.#database.transact(checkpoint, (...read) =>
			this.use(({ entries }) => entries.decide(...read)),
		);
		this.#transacting = false;
		this.notify((go) => go.end(refusal));
		if (this.#closing && !this.#transacting) this.#stop();
	}

	readonly #onFrame = (now: number): void => {
		this.beforeFrame?.();
		this.#frame = 0;
		this.notify((go) => go.frame(now));
	};

	/** A listener may call back in. What that causes is delivered after the events already waiting. */
	#deliver(): void {
		if (this.#delivering) return;
		this.#delivering = true;
		for (let next = 0; this.running && (this.#hudChanged || next < this.#events.length); ) {
			try {
				if (this.#hudChanged) {
					this.#hudChanged = false;
					this.#listeners.onHud(this.hud);
				} else this.#listeners.onEvent(this.#events[next++] as EngineEvent);
			} catch (error) {
				reportError(error);
			}
		}
		this.#events.length = 0;
		this.#delivering = false;
	}
}
