/** Fetches and compiles the module once, for every element on the page. */

import { moduleBytes, moduleURL } from "accrete:build";
import { EngineError } from "./types";

type Watcher = (share: number) => void;

const watchers = new Set<Watcher>();
let compiled: Promise<WebAssembly.Module> | undefined;

export async function download(onProgress?: Watcher): Promise<WebAssembly.Module> {
	if (onProgress) watchers.add(onProgress);
	try {
		compiled ??= compile();
		return await compiled;
	} catch (cause) {
		compiled = undefined;
		throw new EngineError("download-failed", `could not load ${moduleURL}: ${(cause as Error).message}`);
	} finally {
		if (onProgress) watchers.delete(onProgress);
	}
}

async function compile(): Promise<WebAssembly.Module> {
	const response = await fetch(moduleURL);
	if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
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
