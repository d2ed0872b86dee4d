/** Fetches and compiles the module once, for every element on the page. */

import { moduleBytes, moduleURL } from "accrete:build";
import { EngineError } from "./types";

type Watcher = (share: number) => void;

/** The pauses before each further attempt at a download that broke. */
const retryMillis = [500, 2000];

/** A module whose one function has a local of the SIMD type, v128. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** An answer that asking again would not change. */
class Refusal extends Error {}

const watchers = new Set<Watcher>();
let compiled: Promise<WebAssembly.Module> | undefined;

export async function download(onProgress?: Watcher): Promise<WebAssembly.Module> {
	requireWebAssembly();
	if (onProgress) watchers.add(onProgress);
	try {
		compiled ??= compileWithRetries();
		return await compiled;
	} catch (cause) {
		compiled = undefined;
		throw new EngineError("download-failed", `could not load ${moduleURL}: ${(cause as Error).message}`);
	} finally {
		if (onProgress) watchers.delete(onProgress);
	}
}

function requireWebAssembly(): void {
	if (typeof WebAssembly === "undefined") {
		throw new EngineError("no-webassembly", "this browser has no WebAssembly, or it is turned off");
	}
	if (!WebAssembly.validate(new Uint8Array(simdProbe))) {
		throw new EngineError("no-simd", "this browser or processor has no WebAssembly SIMD");
	}
}

async function compileWithRetries(): Promise<WebAssembly.Module> {
	for (const pause of retryMillis) {
		try {
			return await compile();
		} catch (cause) {
			if (cause instanceof Refusal || cause instanceof WebAssembly.CompileError) throw cause;
			await new Promise((resolve) => setTimeout(resolve, pause));
		}
	}
	return compile();
}

async function compile(): Promise<WebAssembly.Module> {
	const response = await fetch(moduleURL);
	if (!response.ok || !response.body) {
		const passing = response.status >= 500 || response.status === 408 || response.status === 429;
		throw new (passing ? Error : Refusal)(`the server answered ${response.status}`);
	}
	let arrived = 0;
	const counted = response.body.pipeThrough(
		new TransformStream<Uint8Array, Uint8Array>({
			transform(chunk: Uint8Array, next: TransformStreamDefaultController<Uint8Array>): void {
				arrived += chunk.length;
				for (const watcher of watchers) watcher(Math.min(1, arrived / moduleBytes));
				next.enqueue(chunk);
			},
		}),
	);
	// The response is our own, so the type that the host gave the file does not matter.
	return WebAssembly.compileStreaming(
		new Response(counted, { headers: { "Content-Type": "application/wasm" } }),
	);
}
