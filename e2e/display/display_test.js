import { $, game, nextFrames, sleep } from "../harness/helpers.js";

export function countTimers() {
	window.timers = 0;
	for (const name of ["setTimeout", "setInterval"]) {
		const start = window[name];
		window[name] = (...args) => {
			timers++;
			return start(...args);
		};
	}
}

// Returns the step when the tab is left, while it is hidden, and a frame after ten minutes away.
export async function stepsAroundHiding() {
	const show = (visible) => {
		Object.defineProperty(document, "hidden", { value: !visible, configurable: true });
		document.dispatchEvent(new Event("visibilitychange"));
	};
	display.take();
	await game.restart();
	display.run(5);
	const left = game.state().step;
	show(false);
	display.run(60);
	const hidden = game.state().step;
	show(true);
	game.resume();
	display.run(1, 1 / 600);
	return [left, hidden, game.state().step];
}

export function canvasFitsTheScreen() {
	const canvas = $("canvas"),
		box = canvas.getBoundingClientRect();
	return (
		Math.abs(canvas.width - box.width * devicePixelRatio) <= 1 &&
		Math.abs(canvas.height - box.height * devicePixelRatio) <= 1 &&
		box.bottom <= innerHeight
	);
}

export async function restartWithNoContext() {
	window.loser = $("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
	const lost = new Promise((resolve) => $("canvas").addEventListener("webglcontextlost", resolve));
	loser.loseContext();
	await lost;
	await game.restart();
	await sleep(200);
}

export function refuseWebGL2() {
	const get = HTMLCanvasElement.prototype.getContext;
	HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
		return kind === "webgl2" ? null : get.call(this, kind, ...rest);
	};
}

export async function restartWithABrokenClock() {
	performance.now = () => {
		throw new Error("broken clock");
	};
	await game.restart().catch(() => {});
}

// As in a browser from before SIMD, no module that names its type, v128, is valid.
export function refuseSIMD() {
	const { validate } = WebAssembly;
	WebAssembly.validate = (bytes) => validate(bytes) && !bytes.includes(0x7b);
}

export async function visitEachGame() {
	for (const each of document.querySelectorAll("accrete-game")) {
		each.scrollIntoView();
		await each.ready;
		await nextFrames(2);
	}
}
