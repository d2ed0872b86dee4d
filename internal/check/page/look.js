// Puts pictures on the board for screenshots to be compared.

import { refreshes } from "./display.js";
import { canvas, game, holdInView, pin, spy } from "./stage.js";
import { pack } from "./watch.js";

export { canvas, cover, pin } from "./stage.js";

export async function prepare() {
	game().pause();
	await refreshes(2);
	holdInView();
	return pin();
}

// Fills the canvas with a grey, from 0 for black to 1 for white.
export function flood(grey) {
	const gl = canvas().getContext("webgl2");
	spy().hidden = "";
	const usual = gl.getParameter(gl.COLOR_CLEAR_VALUE);
	gl.clearColor(grey, grey, grey, 1);
	gl.clear(gl.COLOR_BUFFER_BIT);
	gl.clearColor(...usual);
}

// Has the game draw one more step, with or without its bodies. It returns the bodies, and the part of the
// canvas that each board takes, as shares from the bottom left.
export async function draw(withBodies) {
	let boards = [];
	let areas = [];
	Object.assign(spy(), {
		hidden: withBodies ? "" : "bodies",
		listener(bodies, gl) {
			if (!spy().drawn) [boards, areas] = [[], []];
			if (gl.canvas !== canvas()) return;
			const size = [gl.drawingBufferWidth, gl.drawingBufferHeight];
			boards.push(bodies);
			areas.push(Array.from(gl.getParameter(gl.VIEWPORT), (pixels, i) => pixels / size[i % 2]));
		},
	});
	game().step(1);
	await refreshes(1);
	spy().listener = undefined;
	return { bodies: pack(boards), areas };
}
