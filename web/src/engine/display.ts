/** Tells the module the canvas's size in device pixels, and whether its WebGL context is there. */

import type { Loop } from "./loop";
import { EngineError } from "./types";

export function watchDisplay(canvas: HTMLCanvasElement, loop: Loop, signal: AbortSignal): void {
	const resized = (entries: ResizeObserverEntry[]): void => {
		const entry = entries.at(-1) as ResizeObserverEntry;
		const width = entry.contentRect.width * devicePixelRatio;
		const height = entry.contentRect.height * devicePixelRatio;
		// The exact box knows how the edges were rounded to pixels. Under device emulation it ignores the ratio.
		const exact = entry.devicePixelContentBoxSize?.[0];
		if (exact && Math.abs(exact.inlineSize - width) <= 1 && Math.abs(exact.blockSize - height) <= 1) {
			loop.tell.resize(exact.inlineSize, exact.blockSize);
		} else loop.tell.resize(Math.round(width), Math.round(height));
	};
	const observer = new ResizeObserver(resized);
	signal.addEventListener("abort", () => observer.disconnect());

	// Observing anew reports the size again, which a move to another screen does not change in CSS pixels.
	let ratio = 0;
	const observe = (): void => {
		if (ratio === devicePixelRatio) return;
		ratio = devicePixelRatio;
		observer.disconnect();
		observer.observe(canvas);
		matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
			once: true,
			signal,
		});
	};
	observe();
	// Device emulation can change the ratio with no event.
	loop.beforeFrame = observe;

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
