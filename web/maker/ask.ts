/** The page's side of the worker. */

import type { Answer, Files, Jobs, Question } from "./jobs";

const worker = new Worker(document.body.dataset.worker as string, { type: "module" });
const waiting = new Map<number, (answer: Answer) => void>();
let asked = 0;

const broken = new Promise<never>((_, reject) => {
	worker.addEventListener("error", () => reject(new Error("the maker did not load; reload the page")));
});

worker.addEventListener("message", ({ data: answer }: MessageEvent<Answer>) => {
	waiting.get(answer.id)?.(answer);
	waiting.delete(answer.id);
});

export async function ask<J extends keyof Jobs>(
	job: J,
	input: Parameters<Jobs[J]>[0],
	files: Files = new Map(),
): Promise<ReturnType<Jobs[J]> & { files: Files }> {
	const id = asked++;
	worker.postMessage({ id, job, input, files } satisfies Question);
	const answer = await Promise.race([new Promise<Answer>((resolve) => waiting.set(id, resolve)), broken]);
	if ("error" in answer) throw new Error(answer.error);
	return { ...(answer.value as ReturnType<Jobs[J]>), files: answer.files };
}
