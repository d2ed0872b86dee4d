/** Moves the focus among controls as arrow keys and a gamepad ask. */

import { findAll, focusedIn } from "./dom";

export type Direction = "up" | "down" | "left" | "right";

const vectors: Record<Direction, [number, number]> = {
	up: [0, -1],
	down: [0, 1],
	left: [-1, 0],
	right: [1, 0],
};

/** How many presses cross a slider. */
const sliderPresses = 20;

/** How much further away a control seems for lying off to one side. */
const sidewaysCost = 4;

export function steer(scope: HTMLElement, direction: Direction): void {
	const controls = shown(scope, "button, input, a[href], select, textarea");
	const from = focusedIn(scope);
	const [dx, dy] = vectors[direction];
	if (!from || !controls.includes(from)) {
		suggested(scope)?.focus();
	} else if (dx !== 0 && isSlider(from)) {
		from.valueAsNumber += dx * Math.ceil(Number(from.max) / sliderPresses);
		from.dispatchEvent(new Event("input"));
		from.dispatchEvent(new Event("change"));
	} else {
		// With nothing that way, the next in reading order is taken, so that every control can be reached.
		const next = controls.at((controls.indexOf(from) + dx + dy) % controls.length);
		(nearest(from, controls, dx, dy) ?? next)?.focus();
	}
}

/** The control that takes the focus first. */
export function suggested(scope: HTMLElement): HTMLElement | undefined {
	const ranked = [".key.primary", "[aria-current]", ".body :is(button, input)", "button"];
	return ranked.flatMap((selector) => shown(scope, selector))[0];
}

function isSlider(control: HTMLElement): control is HTMLInputElement {
	return control.matches("input[type=range]");
}

function shown(scope: HTMLElement, selector: string): HTMLElement[] {
	return findAll(scope, selector).filter((control) => control.offsetWidth > 0);
}

function nearest(
	from: HTMLElement,
	controls: HTMLElement[],
	dx: number,
	dy: number,
): HTMLElement | undefined {
	const a = from.getBoundingClientRect();
	let best: HTMLElement | undefined;
	let least = Number.POSITIVE_INFINITY;
	for (const control of controls) {
		const b = control.getBoundingClientRect();
		const [left, right, above, below] = [
			a.left - b.right,
			b.left - a.right,
			a.top - b.bottom,
			b.top - a.bottom,
		];
		const ahead = dx ? (dx < 0 ? left : right) : dy < 0 ? above : below;
		const aside = Math.max(0, dx ? Math.max(above, below) : Math.max(left, right));
		// Left and right stay in their row.
		if (ahead < -1 || (dx !== 0 && aside > 0)) continue;
		const distance = ahead + (aside > 0 ? Math.min(aside * sidewaysCost, a.height / 2) + aside / 100 : 0);
		if (distance < least) [best, least] = [control, distance];
	}
	return best;
}
