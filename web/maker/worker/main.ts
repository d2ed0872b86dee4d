// The maker's worker. It holds the Go module and decodes photos, so that the page never waits for either.

import { moduleURL } from "accrete:build";
import { createGo } from "accrete:go";
import type { Answer, Cut, Files, Question, Result } from "../jobs";
import { cut, shrink } from "./photos";

type Entries = [name: string, bytes: Uint8Array<ArrayBuffer>][];
type Run = (
	job: string,
	json: string,
	files: Entries,
) => { error: string } | { json: string; files: Entries };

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

async function answer(question: Question): Promise<Result> {
	const { job, input, files } = question;
	if (job !== "shrink" && job !== "cut") return askGo(question);
	const photo = await { shrink, cut }[job](files.get("photo") as Blob, input as Cut);
	return { value: {}, files: new Map([["photo", photo]]) };
}

addEventListener("message", async ({ data: question }: MessageEvent<Question>): Promise<void> => {
	const outcome = await answer(question).catch((error: Error) => ({ error: error.message }));
	postMessage({ id: question.id, ...outcome } satisfies Answer);
});
