// The game under check, and its place on the page.

import { display } from "./display.js";
import { scrollIntoView } from "./scrolling.js";

export const game = () => document.querySelector("accrete-game");
export const canvas = () => game().shadowRoot.querySelector("[part~=canvas]");
export const spy = () => window[Symbol.for("accrete.spy")].of(game());

// What the game has reported since the page loaded.
export const errors = [];

export function hearErrors() {
	const hear = (event) => event.target === game() && errors.push(String(event.detail?.message));
	addEventListener("accrete-error", hear, true);
}

// Where in the viewport the board is held.
let block = "center";

// Scrolls to the board, and returns its box.
export function pin() {
	const board = game() && canvas();
	if (board) scrollIntoView.call(board, { block, inline: "center", behavior: "instant" });
	return board?.getBoundingClientRect().toJSON();
}

// Keeps the board in view, however the page scrolls: a game that is off screen stands still.
export function holdInView() {
	display.beforePaint = pin;
	// A banner at one edge of the viewport may leave the board free at the other.
	const choices = ["center", "end", "start"].map((choice) => {
		block = choice;
		return { choice, free: freePoints().reduce((sum, point) => sum + point.depth, 0) };
	});
	block = choices.reduce((best, next) => (next.free > best.free ? next : best)).choice;
	pin();
}

export function elementAt(x, y) {
	const found = document.elementFromPoint(x, y);
	return found === game() ? found.shadowRoot.elementFromPoint(x, y) : found;
}

// Returns points of the viewport all over the board, from its middle outward, with what a click there
// would meet. Depth is 1 at the board's top and 2 at its floor, where the bodies are.
function probe() {
	const across = 9;
	const box = pin();
	const points = Array.from({ length: across * across }, (_, i) => {
		const [u, v] = [i % across, Math.floor(i / across)].map((cell) => (cell + 0.5) / across);
		const [x, y] = [box.x + u * box.width, box.y + v * box.height];
		return { x, y, depth: 1 + v, offCentre: Math.hypot(u - 0.5, v - 0.5), meets: elementAt(x, y) };
	});
	return points.sort((a, b) => a.offCentre - b.offCentre);
}

export const freePoints = () => probe().filter(({ meets }) => meets === canvas());

// Names the element that lies over most of the board, if any does.
export function cover() {
	const others = probe().filter(({ meets }) => meets && meets !== canvas() && !meets.contains(game()));
	const groups = [...Map.groupBy(others, ({ meets }) => meets)];
	const [element] = groups.sort((a, b) => b[1].length - a[1].length)[0] ?? [];
	if (!element) return "";
	const [attribute] = ["id", "class"].filter((name) => element.getAttribute(name));
	return `<${element.localName}${attribute ? ` ${attribute}="${element.getAttribute(attribute)}"` : ""}>`;
}
