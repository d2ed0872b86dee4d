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

// Stands in for iOS, where the context, audio, starts only within a touch that did not move, and needs
// another such touch after each interruption.
export function lockAudioAsIOSDoes() {
	let moved = false;
	addEventListener(
		"touchstart",
		() => {
			moved = false;
		},
		true,
	);
	addEventListener(
		"touchmove",
		() => {
			moved = true;
		},
		true,
	);
	window.AudioContext = class extends AudioContext {
		#state = "suspended";
		#allowed = false;
		constructor() {
			super();
			window.audio = this;
		}
		get state() {
			return this.#state;
		}
		async resume() {
			this.#allowed ||= window.event?.type === "touchend" && !moved;
			if (this.#allowed) this.#become("running");
		}
		async suspend() {
			this.#become("suspended");
		}
		interrupt() {
			this.#allowed = false;
			this.#become("interrupted");
		}
		#become(state) {
			this.#state = state;
			this.dispatchEvent(new Event("statechange"));
		}
	};
}
