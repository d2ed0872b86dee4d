/** One running instance of the Go module. The other side is wasm/internal/browser/bridge_js.go. */

import { createGo } from "accrete:go";
import type { Decide, Refusal } from "./database";
import type { Code, Message } from "./messages";
import { type Packed, pack } from "./pack";
import type { Store } from "./store";
import { EngineError } from "./types";

export interface Reply {
	type: "reply";
	id: number;
	value?: unknown;
	code?: Code;
	message?: string;
}

/** The bits of what each call into the module returns. */
export const needsFrame = 1;
export const needsWork = 2;
export const needsTransaction = 4;

/** The module's entry points. Those that return a number return what it needs next. */
export interface Entries {
	frame(now: number): number;
	work(): number;
	step(n: number): number;
	pointer(phase: number, id: number, x: number, y: number): number;
	pad(index: number, x: number, y: number, buttons: number): number;
	unplug(index: number): number;
	command(id: number, name: string, args: Packed): number;
	/** Returns the game whose checkpoint the transaction is to read, or "". */
	begin(): string;
	decide: Decide;
	end(refusal: Refusal | null): number;
	icons(size: number): HTMLCanvasElement;
	restore(): void;
	release(): void;
}

/** The object that Go reads and adds to. */
interface Bridge extends Partial<Entries> {
	canvas: HTMLCanvasElement;
	stores: Store[];
	parse(text: string): Packed | string;
	failure?: string;
	picture?: HTMLCanvasElement;
	/** A skin's pictures, by their place in its file. */
	pictures: Map<string, HTMLCanvasElement>;
}

export interface Instance {
	entries: Entries;
	bridge: Pick<Bridge, "failure" | "picture" | "pictures">;
	/** What the module has posted and nobody has taken yet. */
	inbox: (Message | Reply)[];
	/** Whether the Go program has died, as it does after a panic. */
	exited(): boolean;
	/** Clears the Go runtime's timers. */
	stop(): void;
}

const decoder = new TextDecoder();

/** Returns the packed value, or what is wrong with the text. */
function parse(text: string): Packed | string {
	try {
		return pack(JSON.parse(text));
	} catch (error) {
		return (error as Error).message;
	}
}

export async function instantiate(
	module: WebAssembly.Module,
	canvas: HTMLCanvasElement,
	stores: Store[],
): Promise<Instance> {
	const bridge: Bridge = { canvas, stores, parse, pictures: new Map() };
	const inbox: Instance["inbox"] = [];
	const go = createGo({ bridge });
	const text = (at: number, length: number): string =>
		decoder.decode(new Uint8Array((instance.exports.mem as WebAssembly.Memory).buffer, at >>> 0, length));

	const instance = await WebAssembly.instantiate(module, {
		...go.importObject,
		accrete: {
			now: (): number => performance.now(),
			date: (): number => Date.now(),
			zoneSeconds: (): number => -60 * new Date().getTimezoneOffset(),
			post(at: number, length: number): void {
				for (const message of JSON.parse(text(at, length)) as typeof inbox) inbox.push(message);
			},
		},
	});

	const stop = (): void => {
		for (const timer of go._scheduledTimeouts.values()) clearTimeout(timer);
		go._scheduledTimeouts.clear();
	};
	// Go runs up to the end of its set-up within this call, and its promise settles only if it dies.
	let cause = "the module stopped as it started";
	await Promise.race([
		go.run(instance).catch((error: Error) => {
			cause = error.message;
		}),
		Promise.resolve(),
	]);
	if (!bridge.command) {
		stop();
		throw bridge.failure ? new EngineError("no-webgl2", bridge.failure) : new EngineError("crashed", cause);
	}
	const entries = { ...instance.exports, ...bridge } as unknown as Entries;
	return { entries, bridge, inbox, exited: () => go.exited, stop };
}
