/** Follows how many device pixels a canvas covers on the screen. */

export interface Size {
	width: number;
	height: number;
}

/** A change of transform sends no event, so frames look for one this often. */
const transformMillis = 250;

/** Returns a function to call before each frame. */
export function watchResolution(
	canvas: HTMLCanvasElement,
	changed: (size: Size) => void,
	signal: AbortSignal,
): () => void {
	let layout: ResizeObserverEntry | undefined;
	let told: Size | undefined;
	let measuredAt = 0;
	const measure = (): void => {
		if (!layout) return;
		measuredAt = performance.now();
		const size = deviceSize(layout, enlargement(layout));
		if (size.width === told?.width && size.height === told.height) return;
		told = size;
		changed(size);
	};
	const observer = new ResizeObserver((entries) => {
		layout = entries.at(-1);
		measure();
	});
	signal.addEventListener("abort", () => observer.disconnect());
	for (const type of ["transitionend", "animationend"]) {
		window.addEventListener(type, measure, { signal, capture: true });
	}

	// Observing anew reports the size again, which a move to another screen does not change in CSS pixels.
	let ratio = 0;
	const observe = (): void => {
		ratio = devicePixelRatio;
		observer.disconnect();
		observer.observe(canvas);
		matchMedia(`(resolution: ${ratio}dppx)`).addEventListener("change", followRatio, { once: true, signal });
	};
	const followRatio = (): void => {
		if (ratio !== devicePixelRatio) observe();
	};
	observe();
	return (): void => {
		// Device emulation can change the ratio with no event.
		followRatio();
		if (performance.now() - measuredAt > transformMillis) measure();
	};
}

/** By how much transforms and zoom enlarge an element. A turned one counts as somewhat larger than it is. */
function enlargement({ target, contentRect }: ResizeObserverEntry): number {
	const { width, height } = target.getBoundingClientRect();
	if (contentRect.width === 0 || contentRect.height === 0) return 1;
	return Math.max(1, zoomOf(target), width / contentRect.width, height / contentRect.height);
}

/** The product of `zoom` on an element and all around it. Safari has no `currentCSSZoom`. */
export function zoomOf(element: Element): number {
	const parent =
		element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
	return (Number(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1);
}

function deviceSize(layout: ResizeObserverEntry, scale: number): Size {
	const width = layout.contentRect.width * devicePixelRatio * scale;
	const height = layout.contentRect.height * devicePixelRatio * scale;
	// The exact box knows how the edges were rounded to pixels. Under device emulation it ignores the ratio.
	const exact = layout.devicePixelContentBoxSize?.[0];
	return exact && Math.abs(exact.inlineSize - width) <= 1 && Math.abs(exact.blockSize - height) <= 1
		? { width: exact.inlineSize, height: exact.blockSize }
		: { width: Math.round(width), height: Math.round(height) };
}
