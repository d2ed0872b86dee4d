import { game } from "../harness/helpers.js";

// Returns the longest that the page went without a turn while something ran, in milliseconds.
export async function longestHold(run) {
	let [longest, last] = [0, performance.now()];
	const look = () => {
		longest = Math.max(longest, performance.now() - last);
		last = performance.now();
	};
	const timer = setInterval(look, 4);
	await run();
	look();
	clearInterval(timer);
	return longest;
}

// Sets a skin, and waits until its first picture is handed to WebGL.
export function untilUploaded(url) {
	const upload = WebGL2RenderingContext.prototype.texImage2D;
	game.setAttribute("skin", url);
	return new Promise((resolve) => {
		WebGL2RenderingContext.prototype.texImage2D = function (...args) {
			upload.apply(this, args);
			resolve();
		};
	});
}

export async function resizeAsBrowsersDo(url) {
	const blob = await (await fetch(url)).blob();
	(await createImageBitmap(blob, { resizeHeight: 512, resizeQuality: "high" })).close();
}
