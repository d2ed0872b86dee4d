import { readText } from "./engine/index";
import { EngineError } from "./engine/types";

/** Which game the attributes ask for, as they were written. */
export interface Wish {
	mode: string | null;
	seed: string | null;
	scene: string | null;
}

/** A wish with its seed parsed and its scene fetched. The engine judges the values. */
export interface Opening {
	mode?: string;
	seed?: number;
	scene?: unknown;
}

const maxSceneBytes = 16 << 20;

export function readWish(host: HTMLElement): Wish {
	const read = (name: string): string | null => host.getAttribute(name)?.trim() || null;
	return { mode: read("mode")?.toLowerCase() ?? null, seed: read("seed"), scene: read("scene") };
}

export function sameWish(a: Wish, b: Wish): boolean {
	return a.mode === b.mode && a.seed === b.seed && a.scene === b.scene;
}

export async function resolveWish({ mode, seed, scene }: Wish, signal: AbortSignal): Promise<Opening> {
	if (seed !== null && !/^\d+$/.test(seed)) {
		throw wrongAttribute("seed", "an integer from 0 to 4294967295", seed);
	}
	return {
		mode: mode ?? undefined,
		seed: seed === null ? undefined : Number(seed),
		scene: scene === null ? undefined : await fetchScene(scene, signal),
	};
}

/** The theme that the host insists on, if any. */
export function readTheme(host: HTMLElement): "light" | "dark" | undefined {
	const theme = host.getAttribute("theme")?.trim().toLowerCase() || "auto";
	if (theme === "light" || theme === "dark") return theme;
	if (theme === "auto") return undefined;
	throw wrongAttribute("theme", "auto, light or dark", theme);
}

function wrongAttribute(name: string, wanted: string, got: string): EngineError {
	return new EngineError("bad-option", `${name}: must be ${wanted}, got ${JSON.stringify(got.slice(0, 60))}`);
}

async function fetchScene(url: string, signal: AbortSignal): Promise<unknown> {
	try {
		const response = await fetch(url, { signal });
		if (!response.ok) throw new Error(`the server answered ${response.status}`);
		let size = 0;
		const limit = new TransformStream<Uint8Array, Uint8Array>({
			transform(chunk, out): void {
				size += chunk.length;
				if (size > maxSceneBytes) out.terminate();
				else out.enqueue(chunk);
			},
		});
		const blob = await new Response(response.body?.pipeThrough(limit)).blob();
		if (size > maxSceneBytes) throw new Error("it is larger than 16 MB");
		return JSON.parse(await readText(blob));
	} catch (error) {
		throw new EngineError("bad-scene", `scene ${url.slice(0, 200)}: ${(error as Error).message}`);
	}
}
