/** Where a crop lies in its photo. The dialog and the worker both draw by this. */

import type { Crop } from "./jobs";

/** The side of the square around a crop's circle, in the photo's pixels. */
export function cropSide(photo: ImageBitmap, crop: Crop): number {
	return Math.max(1, Math.round(Math.min(photo.width, photo.height) / crop.zoom));
}

/** Draws a photo so that its crop fills a square canvas of that size, but for a margin. */
export function drawCrop(
	pen: CanvasDrawImage & CanvasRect,
	size: number,
	photo: ImageBitmap,
	crop: Crop,
	margin = 0,
): void {
	const side = cropSide(photo, crop);
	const scale = (size - 2 * margin) / side;
	// On whole pixels, so that the edge of an opaque photo stays opaque.
	const [left, top] = [crop.x * photo.width, crop.y * photo.height].map(
		(centre) => margin - scale * Math.round(centre - side / 2),
	);
	pen.clearRect(0, 0, size, size);
	pen.drawImage(photo, left, top, photo.width * scale, photo.height * scale);
}
