import { $, game } from "../harness/helpers.js";

export { fillStorage, notices, setClock, stored } from "../saving/saving_test.js";

// Plays by pointer on a held display, as a beginner does: on the highest piece of the same size.
export function playByHand(drops = Number.POSITIVE_INFINITY) {
	for (let i = 0; i < drops && !game.state().over; i++) {
		const { bodies, held, drops: made } = game.state();
		const open = (body) => !bodies.some((other) => other.y > body.y && Math.abs(other.x - body.x) < other.r);
		const [twin] = bodies.filter((body) => body.tier === held && open(body)).sort((a, b) => b.y - a.y);
		const { left, top, width, height } = $("#board").getBoundingClientRect();
		const at = {
			clientX: left + (width * (twin?.x ?? 10 + held * 20 + (made % 3))) / 100,
			clientY: top + height / 2,
		};
		for (const type of ["pointerdown", "pointerup"]) {
			$("#board").dispatchEvent(
				new PointerEvent(type, { ...at, pointerId: 1, isPrimary: true, bubbles: true }),
			);
		}
		display.run(14, 10);
	}
	display.run(100, 10);
}

export const textOf = (selector) => $(selector)?.textContent;

// Lists the values of a card's facts by their labels.
export const facts = () =>
	Object.fromEntries(
		[...$("#card").querySelectorAll("dt")].map((dt) => [dt.textContent, dt.nextSibling.textContent]),
	);
