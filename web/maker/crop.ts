/** The dialog in which a photo is moved and zoomed under its circle. */

import { cropSide, drawCrop } from "./frame";
import type { Crop } from "./jobs";
import { byId } from "./page";

const mostZoom = 6;
/** The share of the canvas on each side of the circle. maker.css draws the circle to match. */
const margin = 0.1;
/** How far an arrow key moves the photo, as a share of the circle. */
const keyStep = 0.04;
const arrows: Record<string, [number, number]> = {
	ArrowLeft: [-1, 0],
	ArrowRight: [1, 0],
	ArrowUp: [0, -1],
	ArrowDown: [0, 1],
};
const zoomKeys: Record<string, number> = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };

function between(value: number, a: number, b: number): number {
	return Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));
}

/** Resolves to the crop that the owner settles on, or to nothing if they cancel. */
export function chooseCrop(photo: ImageBitmap, start: Crop, name: string): Promise<Crop | undefined> {
	const dialog = byId<HTMLDialogElement>("crop");
	const stage = byId<HTMLElement>("crop-stage");
	const canvas = byId<HTMLCanvasElement>("crop-canvas");
	const slider = byId("zoom");
	const closed = new AbortController();
	const { signal } = closed;
	// At the least zoom the whole photo is inside the circle, as a mascot or a logo may need.
	const leastZoom = Math.min(photo.width, photo.height) / Math.hypot(photo.width, photo.height);
	const crop = { ...start };

	/** Moves the photo by shares of the circle, and zooms it by a factor. */
	function adjust(right: number, down: number, factor: number): void {
		crop.zoom = between(crop.zoom * factor, leastZoom, mostZoom);
		const side = cropSide(photo, crop);
		const [across, along] = [side / photo.width, side / photo.height];
		crop.x = between(crop.x - right * across, across / 2, 1 - across / 2);
		crop.y = between(crop.y - down * along, along / 2, 1 - along / 2);
		slider.value = String(Math.log2(crop.zoom));
		slider.setAttribute("aria-valuetext", `${Math.round(100 * crop.zoom)}%`);
		drawCrop(
			canvas.getContext("2d") as CanvasRenderingContext2D,
			canvas.width,
			photo,
			crop,
			margin * canvas.width,
		);
	}

	const fingers = new Map<number, PointerEvent>();
	function drag(now: PointerEvent): void {
		const before = fingers.get(now.pointerId);
		if (!before) return;
		const other = [...fingers.values()].find((finger) => finger !== before);
		const reach = (from: PointerEvent): number =>
			other ? Math.max(1, Math.hypot(from.x - other.x, from.y - other.y)) : 1;
		const pixels = stage.clientWidth * (1 - 2 * margin) * fingers.size;
		fingers.set(now.pointerId, now);
		adjust((now.x - before.x) / pixels, (now.y - before.y) / pixels, reach(now) / reach(before));
	}
	function hold(event: PointerEvent): void {
		stage.setPointerCapture(event.pointerId);
		fingers.set(event.pointerId, event);
	}
	function key(event: KeyboardEvent): void {
		if (event.ctrlKey || event.metaKey || !(event.key in arrows || event.key in zoomKeys)) return;
		event.preventDefault();
		const [right, down] = arrows[event.key] ?? [0, 0];
		adjust(right * keyStep, down * keyStep, zoomKeys[event.key] ?? 1);
	}
	function wheel(event: WheelEvent): void {
		event.preventDefault();
		adjust(0, 0, 2 ** (-between(event.deltaY, -100, 100) / 500));
	}
	stage.addEventListener("pointerdown", hold, { signal });
	stage.addEventListener("pointermove", drag, { signal });
	stage.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId), { signal });
	stage.addEventListener("keydown", key, { signal });
	stage.addEventListener("wheel", wheel, { signal, passive: false });
	slider.addEventListener("input", () => adjust(0, 0, 2 ** slider.valueAsNumber / crop.zoom), { signal });

	[slider.min, slider.max] = [leastZoom, mostZoom].map((zoom) => String(Math.log2(zoom)));
	byId("crop-heading").textContent = `Crop ${name}`;
	adjust(0, 0, 1);
	dialog.returnValue = "";
	dialog.showModal();
	return new Promise((resolve) => {
		dialog.onclose = () => {
			closed.abort();
			resolve(dialog.returnValue === "done" ? crop : undefined);
		};
	});
}
