/** Tells the module the canvas's size in device pixels, and whether its WebGL context is there. */

import type { Loop } from "./loop";
import { watchResolution } from "./resolution";
import { EngineError } from "./types";

export function watchDisplay(canvas: HTMLCanvasElement, loop: Loop, signal: AbortSignal): void {
	loop.beforeFrame = watchResolution(canvas, ({ width, height }) => loop.tell.resize(width, height), signal);
	reclaimContext(canvas, signal);
	canvas.addEventListener(
		"webglcontextlost",
		(event: Event) => {
			event.preventDefault();
			loop.tell.setContextLost(true);
		},
		{ signal },
	);
	canvas.addEventListener(
		"webglcontextrestored",
		() => {
			if (!loop.running) return;
			const failure = loop.use(({ entries, bridge }) => {
				entries.restore();
				return bridge.failure;
			});
			if (failure) loop.fail(new EngineError("no-webgl2", failure));
			else loop.tell.setContextLost(false);
		},
		{ signal },
	);
}

/**
 * A page has room for only a few contexts, and the browser takes the least used one for each that is
 * added. A game asks for its own back when it comes into view or is pressed.
 */
function reclaimContext(canvas: HTMLCanvasElement, signal: AbortSignal): void {
	const context = canvas.getContext("webgl2");
	// A lost context hands out no extensions.
	const extension = context?.getExtension("WEBGL_lose_context");
	const reclaim = (): void => {
		if (context?.isContextLost()) extension?.restoreContext();
	};
	const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && reclaim());
	observer.observe(canvas);
	signal.addEventListener("abort", () => observer.disconnect());
	canvas.parentElement?.addEventListener("pointerdown", reclaim, { signal });
}
