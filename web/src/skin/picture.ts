/** Has the browser decode a skin's picture, and keeps only a small copy. */

import type { Fetched } from "../engine/fetch";
import type { SkinFile } from "../engine/messages";
import { h } from "../ui/dom";
import { penFor } from "../ui/pieces";

type Source = ImageBitmap | HTMLImageElement | HTMLCanvasElement;
type Fit = Pick<SkinFile, "kind" | "side">;

/** How many pixels are scaled before the page gets a turn. */
const pixelsInSlice = 1 << 18;

export class Undecodable extends Error {}

/** A phone's photo takes 200 MB while it is decoded, so they go one at a time. */
let queue: Promise<unknown> = Promise.resolve();

export async function decodePicture(file: Fetched, fit: Fit, maxPixels: number): Promise<HTMLCanvasElement> {
	if (file.blob.type.startsWith("image/svg")) return drawVector(file.url, fit);
	const decoded = queue.then(() => drawRaster(file.blob, fit, maxPixels));
	queue = decoded.catch(() => undefined);
	return await decoded;
}

function undecodable(): never {
	throw new Undecodable("it is damaged, or is not a JPEG, PNG, WebP, GIF or SVG (served as image/svg+xml)");
}

/** As an image, an SVG runs no script and fetches nothing. It loads by its own address, since a strict policy forbids blob: images. */
async function drawVector(url: string, fit: Fit): Promise<HTMLCanvasElement> {
	const image = h("img", { crossorigin: "anonymous", src: url });
	await image.decode().catch(undecodable);
	const [width, height] = [image.naturalWidth || fit.side, image.naturalHeight || fit.side];
	return redraw(image, width, height, fit, fit.side / sideOf(width, height, fit));
}

async function drawRaster(blob: Blob, fit: Fit, maxPixels: number): Promise<HTMLCanvasElement> {
	const bitmap = await createImageBitmap(blob).catch(undecodable);
	try {
		const { width, height } = bitmap;
		if (width * height > maxPixels) {
			throw new Error(`it is ${width} × ${height}, and the limit is ${maxPixels / 1e6} megapixels`);
		}
		// The browser's own fine scaling holds the page. Plain scaling can go in slices, and is as fine
		// if no step shrinks by much more than half.
		let [scale, halvings] = [Math.min(1, fit.side / sideOf(width, height, fit)), 0];
		for (; scale < 1 / 3; scale *= 2) halvings++;
		let canvas = await redraw(bitmap, width, height, fit, scale);
		for (; halvings > 0; halvings--) canvas = await redraw(canvas, canvas.width, canvas.height, fit, 0.5);
		return canvas;
	} finally {
		bitmap.close();
	}
}

function sideOf(width: number, height: number, { kind }: Fit): number {
	return kind === "disc" ? Math.min(width, height) : Math.max(width, height);
}

/** Scales a picture onto a new canvas. For a disc that holds only the square in its middle. */
async function redraw(
	source: Source,
	width: number,
	height: number,
	fit: Fit,
	scale: number,
): Promise<HTMLCanvasElement> {
	const [w, t] = [width, height].map((side) => Math.max(1, Math.round(side * scale))) as [number, number];
	const side = Math.min(w, t);
	const canvas = h("canvas", fit.kind === "disc" ? { width: side, height: side } : { width: w, height: t });
	const pen = penFor(canvas);
	const rows = source instanceof HTMLImageElement ? canvas.height : Math.ceil(pixelsInSlice / canvas.width);
	for (let top = 0; top < canvas.height; top += rows) {
		pen.save();
		pen.beginPath();
		pen.rect(0, top, canvas.width, rows);
		pen.clip();
		pen.drawImage(source, (canvas.width - w) / 2, (canvas.height - t) / 2, w, t);
		pen.restore();
		// Reading makes the browser draw now, and throws for a picture that WebGL would refuse.
		pen.getImageData(0, 0, 1, 1);
		await nextTurn();
	}
	return canvas;
}

/** Unlike a timer, a message is not delayed in a hidden tab. */
function nextTurn(): Promise<void> {
	const { port1, port2 } = new MessageChannel();
	return new Promise((resolve) => {
		port1.onmessage = (): void => resolve(port1.close());
		port2.postMessage(null);
	});
}
