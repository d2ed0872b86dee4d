/** Calls into the module, hands on what it says, and schedules the frames and slices of work that it asks for. */

import { type Entries, type Instance, needsFrame, needsWork, type Reply } from "./module";
import { type Packed, pack } from "./pack";
import { EngineError, type EngineEvent, type Hud, type StartOptions } from "./types";

type Listeners = Pick<StartOptions, "onHud" | "onEvent">;

function failure({ code, message }: Reply): EngineError | undefined {
	return code && new EngineError(code, message ?? code);
}

export class Loop {
	/** Set by the reply to "start". */
	hud!: Hud;
	beforeFrame: (() => void) | undefined;

	#instance: Instance | undefined;
	#ended = new EngineError("unavailable", "the game has been removed from the page");
	readonly #listeners: Listeners;
	readonly #waiting = new Map<number, (reply: Reply) => void>();
	#lastId = 0;
	#frame = 0;
	#working = false;
	/** Unlike a timer, a message is not delayed when it repeats or the tab is hidden. */
	readonly #slices = new MessageChannel();
	#events: EngineEvent[] = [];
	#hudChanged = false;
	#delivering = false;

	constructor(instance: Instance, listeners: Listeners) {
		this.#instance = instance;
		this.#listeners = listeners;
		this.#slices.port1.onmessage = (): void => {
			this.#working = false;
			this.notify((go) => go.work());
		};
	}

	get running(): boolean {
		return this.#instance !== undefined;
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
			this.#schedule(call(instance.entries));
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
		try {
			if (this.#instance) this.enter(call);
		} catch (error) {
			if (error !== this.#ended) throw error;
		}
	}

	/** Sends a command whose result does not matter, if the module still runs. */
	tell(name: string, argument?: unknown): void {
		this.notify((go) => go.command(0, name, pack(argument)));
	}

	/** Runs a command that is answered at once. */
	ask<T = void>(name: string, argument?: unknown): T {
		let answer: Reply | undefined;
		this.#send(name, argument, (reply) => {
			answer = reply;
		});
		const error = answer && failure(answer);
		if (error) throw error;
		return answer?.value as T;
	}

	/** Runs a command that may take several slices. */
	request<T = void>(name: string, argument?: unknown): Promise<T> {
		return new Promise((resolve, reject) => {
			this.#send(name, argument, (reply) => {
				const error = failure(reply);
				if (error) reject(error);
				else resolve(reply.value as T);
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
			this.stop();
			this.#listeners.onEvent({ type: "error", code: error.code, message: error.message });
		}
		return this.#ended;
	}

	stop(): void {
		this.#instance?.stop();
		this.#instance = undefined;
		cancelAnimationFrame(this.#frame);
		this.#slices.port1.onmessage = null;
		this.#slices.port1.close();
		this.#events.length = 0;
		const { code, message } = this.#ended;
		for (const id of this.#waiting.keys()) this.#settle({ type: "reply", id, code, message });
	}

	#send(name: string, argument: unknown, settle: (reply: Reply) => void): void {
		if (!this.#instance) throw this.#ended;
		let packed: Packed;
		try {
			packed = pack(argument);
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

	#schedule(needs: number): void {
		if (needs & needsFrame) this.#frame ||= requestAnimationFrame(this.#onFrame);
		else if (this.#frame) {
			cancelAnimationFrame(this.#frame);
			this.#frame = 0;
		}
		if (needs & needsWork && !this.#working) {
			this.#working = true;
			this.#slices.port2.postMessage(null);
		}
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
		for (let next = 0; this.#instance && (this.#hudChanged || next < this.#events.length); ) {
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
