import { $, game, nextFrames, sleep } from "../harness/helpers.js";

// Changes the skin, and waits until the menus have been built for it.
export async function wear(url) {
	const before = $(".brand");
	game.setAttribute("skin", url);
	while (before.isConnected) await sleep(10);
}

// A skin with one picture for every tier, made of blob: URLs as the maker makes it.
export async function skinOfBlobs(picture) {
	const image = URL.createObjectURL(await (await fetch(picture)).blob());
	return URL.createObjectURL(new Blob([JSON.stringify({ tiers: Array(11).fill({ image }) })]));
}

export async function loadEveryTier() {
	game.pause();
	const places = [
		[8, 40],
		[22, 40],
		[75, 45],
		[12, 9],
		[40, 11.5],
		[80, 14.5],
	];
	await game.load({ mode: "classic", seed: 1, bodies: places.map(([x, y], tier) => ({ x, y, tier })) });
}

export function playSome() {
	for (const x of [50, 50, 20, 52, 80, 48]) {
		game.drop(x);
		game.step(90);
	}
}

export async function loseAndRestoreContext() {
	const canvas = $("canvas");
	const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
	const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
	const [lost, restored] = [next("webglcontextlost"), next("webglcontextrestored")];
	extension.loseContext();
	await lost;
	await sleep(0);
	extension.restoreContext();
	await restored;
	await nextFrames(2);
}

// Which of red, green and blue a point of a 2D canvas has by far the most of, or "".
export function colorOf(canvas, across = 0.5, down = 0.5) {
	const { data } = canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1);
	const sum = data[0] + data[1] + data[2];
	return ["red", "green", "blue"].find((_, i) => data[i] > 0.6 * sum) ?? "";
}

export const errorsLike = (pattern) =>
	heard.error.filter(({ code, message }) => pattern.test(`${code}: ${message}`)).length;

// Rolls the largest piece about half a turn, and returns its body.
export async function roll() {
	game.pause();
	await game.load({ mode: "classic", seed: 1, bodies: [{ x: 15, y: 14.5, tier: 5, vx: 90 }] });
	for (let i = 0; i < 300 && game.state().bodies[0].x < 76; i++) game.step(1);
	return game.state().bodies[0];
}

// Keeps the size of each picture that is handed to WebGL in uploads.
export function spyOnUploads() {
	window.uploads = [];
	const upload = WebGL2RenderingContext.prototype.texImage2D;
	WebGL2RenderingContext.prototype.texImage2D = function (...args) {
		uploads.push(`${args.at(-1).width} × ${args.at(-1).height}`);
		upload.apply(this, args);
	};
}

// Fills the box with pieces that never merge, until the last one lies over the line.
export async function stackOverTheLine() {
	const rows = [14.5, 37.5, 60.5, 83.5].map((y, row) =>
		(row % 2 ? [32.3, 67.7] : [14.5, 50, 85.5]).map((x) => ({ x, y, tier: 5 })),
	);
	await game.load({ mode: "classic", bodies: rows.flat() });
	game.step(90);
}

export async function pauseAtAMerge() {
	game.resume();
	await new Promise((resolve) => game.addEventListener("accrete-merge", resolve, { once: true }));
	game.pause();
}
