/** Reads pictures as people have them, and cuts pieces from them. */

import { h } from "../src/ui/dom";
import { ask } from "./ask";
import type { Piece, Work } from "./draft";
import type { Crop, Limits } from "./jobs";

export const wholeCrop: Crop = { x: 0.5, y: 0.5, zoom: 1 };

/** The longer side at which an SVG file is drawn. */
const drawingSide = 1536;

function toPNG(canvas: HTMLCanvasElement): Promise<Blob> {
	return new Promise((resolve, reject) => {
		canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the browser is out of memory"))));
	});
}

/** A worker cannot draw SVG. As an image, a drawing runs no script and loads nothing. */
async function rasterise(drawing: Blob): Promise<Blob> {
	const image = h("img", { src: URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })) });
	await image.decode().finally(() => URL.revokeObjectURL(image.src));
	const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
	const scale = drawingSide / Math.max(width, height);
	const canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
	canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
	return toPNG(canvas);
}

/** Returns a picture at the size at which it is kept, or throws why it cannot be used. */
export async function readPhoto(file: Blob, limits: Limits): Promise<Blob> {
	const { drawing, problem } = await ask(
		"check",
		{ size: file.size },
		new Map([["head", file.slice(0, limits.head)]]),
	);
	try {
		if (drawing) return await rasterise(file);
		return (await ask("shrink", {}, new Map([["photo", file]]))).files.get("photo") as Blob;
	} catch {
		throw new Error(problem ?? "it is damaged; open it in a photo app, and save it as JPEG or PNG");
	}
}

/** Returns the piece with that part of a photo as its picture. */
export async function cut(
	work: Work,
	piece: Piece,
	source: Required<Piece>["source"],
	limits: Limits,
): Promise<Piece> {
	const photo = new Map([["photo", work.files.get(source.photo) as Blob]]);
	const { files } = await ask("cut", { crop: source.crop, side: limits.side }, photo);
	return { ...piece, source, tier: { ...piece.tier, image: work.add(files.get("photo") as Blob) } };
}
