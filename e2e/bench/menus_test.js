import { $, nextFrames } from "../harness/helpers.js";

// Returns the median time of an action with the layout that it causes.
export async function medianTime(action, putBack) {
	const times = [];
	for (let i = 0; i < 9; i++) {
		const start = performance.now();
		action(i);
		$("[part=game]").getBoundingClientRect();
		times.push(performance.now() - start);
		putBack();
		await nextFrames(1);
	}
	return times.sort((a, b) => a - b)[4];
}
