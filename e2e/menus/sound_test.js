import { game } from "../harness/helpers.js";

// Keeps each audio context, each note's pitch and each vibration in heard.
export function spyOnSound() {
	window.heard = { contexts: [], pitches: [], buzzes: [] };
	window.AudioContext = class extends AudioContext {
		constructor() {
			super();
			heard.contexts.push(this);
		}
	};
	window.OscillatorNode = class extends OscillatorNode {
		constructor(context, options) {
			super(context, options);
			heard.pitches.push(options.frequency);
		}
	};
	navigator.vibrate = (pattern) => heard.buzzes.push(pattern);
}

// Loads a board on which two pebbles, then two comets, then two moons merge.
export async function loadChain() {
	await game.load({
		mode: "classic",
		bodies: [
			{ x: 46, y: 4, tier: 0 },
			{ x: 54, y: 4, tier: 0 },
			{ x: 50, y: 13, tier: 1 },
			{ x: 50, y: 21, tier: 2 },
		],
	});
}

export function cutLongWaitsShort() {
	const wait = setTimeout;
	window.setTimeout = (task, millis) => wait(task, Math.min(millis, 300));
}
