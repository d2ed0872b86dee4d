import { game } from "../harness/helpers.js";

// Returns a function that gives the longest that the page has gone without a turn since, in milliseconds.
function watchHolds() {
	let [longest, last] = [0, performance.now()];
	const look = () => {
		longest = Math.max(longest, performance.now() - last);
		last = performance.now();
		return longest;
	};
	const timer = setInterval(look, 4);
	return () => {
		clearInterval(timer);
		return look();
	};
}

// Sets a skin, and returns the longest hold until its pictures are decoded and the art is about to be baked.
export function holdOfDecoding(url) {
	const longest = watchHolds();
	const create = WebGL2RenderingContext.prototype.createTexture;
	game.setAttribute("skin", url);
	return new Promise((resolve) => {
		WebGL2RenderingContext.prototype.createTexture = function () {
			WebGL2RenderingContext.prototype.createTexture = create;
			resolve(longest());
			return create.call(this);
		};
	});
}

export async function holdOfResizing(url) {
	const longest = watchHolds();
	const blob = await (await fetch(url)).blob();
	(await createImageBitmap(blob, { resizeHeight: 512, resizeQuality: "high" })).close();
	return longest();
}
