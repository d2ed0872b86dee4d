import { $, game, sleep } from "../harness/helpers.js";

// Returns the time or times that measure gives, from a cleared stopwatch.
export async function samples(measure) {
	stopwatch.frames.length = 0;
	stopwatch.slices.length = 0;
	return [await measure(stopwatch)].flat();
}

export async function repeat(count, job) {
	const all = [];
	for (let i = 0; i < count; i++) all.push(await job(i));
	return all;
}

// Times a new element's way to ready, with the module compiled already.
export async function timeNewElement() {
	const parent = game.parentNode;
	const next = game.cloneNode();
	game.remove();
	await sleep(0);
	return stopwatch.time(() => parent.appendChild(next).ready);
}

export async function framesOfPlay(mode) {
	await game.restart({ mode, seed: 21 });
	for (let i = 0; i < 30; i++) {
		game.drop(10 + ((i * 37) % 80));
		await stopwatch.run(32);
	}
	return stopwatch.frames.slice(stopwatch.frames.length / 2);
}

export async function framesOfAvalanche() {
	await game.restart({ mode: "avalanche", seed: 21 });
	for (let i = 0; i < 900; i++) {
		game.drop(Math.abs((i % 300) / 150 - 1) * 165);
		await stopwatch.run(1);
	}
	return stopwatch.frames.slice(-100);
}

// Fills most of Orbit's ring.
export async function fillOrbit() {
	await game.restart({ mode: "orbit", seed: 4 });
	for (let i = 0; i < 80; i++) {
		game.drop(137.5 * i);
		game.step(120);
	}
}

export function resizeAndPaint(width) {
	return new Promise((resolve) => {
		const observer = new ResizeObserver(() => setTimeout(resolve, 0, observer.disconnect()));
		observer.observe($("canvas"));
		game.style.width = `${width}px`;
	});
}

export function seek(share) {
	const scrubber = $("[data-action=seek]");
	scrubber.value = Math.floor(scrubber.max * share);
	scrubber.dispatchEvent(new Event("input", { bubbles: true }));
}
