/** Reads a gamepad's first stick and its buttons. */

export interface PadReading {
	x: number;
	y: number;
	/** A bit for each button that is down. */
	buttons: number;
}

/** An axis within this much of a value is at it. */
const tolerance = 0.1;
/** An axis that is centred for this many readings on end rests there, wherever it was first seen. */
const settledReadings = 30;

/**
 * On a pad whose mapping is not standard, an axis may be a trigger that rests at one end, and a button
 * may be a switch that is always on. So what such a pad reads at first counts as no input.
 */
export class PadReader {
	readonly #rests: number[];
	readonly #centred = [0, 0];
	#stuck: number;

	constructor(pad: Gamepad) {
		const standard = pad.mapping === "standard";
		this.#rests = standard ? [] : [...pad.axes];
		this.#stuck = standard ? 0 : buttonsOf(pad);
	}

	read(pad: Gamepad): PadReading {
		const buttons = buttonsOf(pad);
		this.#stuck &= buttons;
		return { x: this.#axis(pad, 0), y: this.#axis(pad, 1), buttons: buttons & ~this.#stuck };
	}

	#axis(pad: Gamepad, index: number): number {
		const value = pad.axes[index] ?? 0;
		const centred = Math.abs(value) < tolerance ? (this.#centred[index] ?? 0) + 1 : 0;
		this.#centred[index] = centred;
		if (centred >= settledReadings) this.#rests[index] = 0;
		return Math.abs(value - (this.#rests[index] ?? 0)) < tolerance ? 0 : value;
	}
}

function buttonsOf(pad: Gamepad): number {
	return pad.buttons.reduce((bits, button, bit) => (button.pressed ? bits | (1 << bit) : bits), 0);
}
