import { game } from "../harness/helpers.js";

// Opens a link that must be refused. Returns how long that took, and the longest that the page was held.
export async function timeRefusal(path) {
	const link = await (await fetch(path)).text();
	stopwatch.slices.length = 0;
	const start = performance.now();
	const opened = game.open(link);
	const first = performance.now() - start;
	await opened.then(
		() => Promise.reject(new Error(`${path} opened`)),
		() => undefined,
	);
	return [performance.now() - start, stopwatch.slices.reduce((a, b) => Math.max(a, b), first)];
}
