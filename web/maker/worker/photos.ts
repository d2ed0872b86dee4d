/** The jobs that the browser's own decoders do. Each takes a photo and gives one. */

import { cropSide, drawCrop } from "../frame";
import type { Cut } from "../jobs";

/** The longest side at which a photo is kept, which leaves room to zoom in on a face. */
const keptSide = 2048;

function penFor(width: number, height: number): OffscreenCanvasRenderingContext2D {
	const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
	const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
	pen.imageSmoothingQuality = "high";
	return pen;
}

/** Gives a photo upright, in sRGB, no larger than it is kept, and without its metadata. */
export async function shrink(file: Blob): Promise<Blob> {
	const photo = await createImageBitmap(file);
	const scale = Math.min(1, keptSide / Math.max(photo.width, photo.height));
	const pen = penFor(photo.width * scale, photo.height * scale);
	const { width, height } = pen.canvas;
	pen.drawImage(photo, 0, 0, width, height);
	photo.close();
	const { data } = pen.getImageData(0, 0, width, height);
	let opaque = true;
	for (let alpha = 3; opaque && alpha < data.length; alpha += 4) opaque = data[alpha] === 255;
	return pen.canvas.convertToBlob({ type: opaque ? "image/jpeg" : "image/png", quality: 0.95 });
}

/** Gives the square around a crop's circle. */
export async function cut(file: Blob, { crop, side }: Cut): Promise<Blob> {
	const photo = await createImageBitmap(file);
	const size = Math.min(side, cropSide(photo, crop));
	const pen = penFor(size, size);
	drawCrop(pen, size, photo, crop);
	photo.close();
	return pen.canvas.convertToBlob();
}
