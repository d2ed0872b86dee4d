import { game, nextFrames } from "../harness/helpers.js";

// Whether the game has stopped counting steps, as it does once nothing moves and a drop is allowed.
export async function atRest() {
	const { step } = game.state();
	await nextFrames(10);
	return game.state().step === step;
}

// Keeps the source of each shader in shaders.
export function noteShaders() {
	window.shaders = [];
	const { shaderSource } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
		shaders.push(source);
		shaderSource.call(this, shader, source);
	};
}

// Stands in for a GPU that states a limit.
export function limitSide(pixels) {
	const { getParameter } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.getParameter = function (name) {
		return name === this.MAX_TEXTURE_SIZE ? pixels : getParameter.call(this, name);
	};
}

// Stands in for a browser that silently gives a square canvas a smaller buffer than it asks for.
export function limitArea(pixels) {
	for (const side of ["width", "height"]) {
		const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
		Object.defineProperty(HTMLCanvasElement.prototype, side, {
			get,
			set(value) {
				set.call(this, this.isConnected ? Math.min(value, Math.sqrt(pixels)) : value);
			},
		});
	}
}
