// The maker's worker. It holds the Go module and decodes photos, so that the page never waits for either.

import { moduleURL } from "accrete:build";
import { createGo } from "accrete:go";
import type { Answer, Files, Question, Result } from "../jobs";

type Entries = [name: string, bytes: Uint8Array<ArrayBuffer>][];
type Run = (
	job: string,
	json: string,
	files: Entries,
) => { error: string } | { json: string; files: Entries };

/** The longest side at which a photo is kept, which leaves room to zoom in on a face. */
const keptSide = 2048;

async function start(): Promise<Run> {
	const response = await fetch(moduleURL);
	if (!response.ok) throw new Error(`the maker did not load: the server answered ${response.status}`);
	const bridge = {} as { run: Run };
	const go = createGo({ bridge, Date });
	const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
	go.run(instance);
	return bridge.run;
}

let started: Promise<Run> | undefined;

async function askGo({ job, input, files }: Question): Promise<Result> {
	started ??= start().catch((error: Error) => {
		started = undefined;
		throw error;
	});
	const run = await started;
	const entries: Entries = [];
	for (const [name, blob] of files) entries.push([name, new Uint8Array(await blob.arrayBuffer())]);
	const reply = run(job, JSON.stringify(input), entries);
	if ("error" in reply) throw new Error(reply.error);
	const out: Files = new Map();
	for (const [name, bytes] of reply.files) {
		// A browser knows any other file by its content.
		out.set(name, new Blob([bytes], { type: name.endsWith(".svg") ? "image/svg+xml" : "" }));
	}
	return { value: JSON.parse(reply.json), files: out };
}

/** Gives a photo upright, in sRGB, no larger than it is kept, and without its metadata. */
async function shrink({ files }: Question): Promise<Result> {
	const photo = files.get("photo") as Blob;
	const whole = await createImageBitmap(photo);
	const scale = Math.min(1, keptSide / Math.max(whole.width, whole.height));
	const canvas = new OffscreenCanvas(Math.ceil(whole.width * scale), Math.ceil(whole.height * scale));
	const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
	context.imageSmoothingQuality = "high";
	context.drawImage(whole, 0, 0, canvas.width, canvas.height);
	whole.close();
	const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
	let opaque = true;
	for (let alpha = 3; opaque && alpha < data.length; alpha += 4) opaque = data[alpha] === 255;
	const small = await canvas.convertToBlob({ type: opaque ? "image/jpeg" : "image/png", quality: 0.95 });
	return { value: {}, files: new Map([["photo", small]]) };
}

addEventListener("message", async ({ data: question }: MessageEvent<Question>): Promise<void> => {
	const work = question.job === "shrink" ? shrink(question) : askGo(question);
	const outcome = await work.catch((error: Error) => ({ error: error.message }));
	postMessage({ id: question.id, ...outcome } satisfies Answer);
});
