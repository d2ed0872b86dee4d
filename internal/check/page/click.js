// Prepares a real click on the board, and tells what came of it.

import { refreshes } from "./display.js";
import { scrolling } from "./scrolling.js";
import { canvas, cover, freePoints, game, holdInView, spy } from "./stage.js";

// How many refreshes of the display the game has to answer a click.
const answerRefreshes = 20;

let click;

// The page may move between the aim and the click. A click that misses the board must press nothing else.
export function guardClicks() {
	const guard = (event) => {
		if (!click || !event.isTrusted || event.composedPath()[0] === canvas()) return;
		click.missed ||= event.type.startsWith("pointer");
		event.preventDefault();
		event.stopImmediatePropagation();
	};
	for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "click"]) {
		addEventListener(type, guard, true);
	}
	const hearDrop = (event) => {
		if (click && event.target === game()) click.dropped = true;
	};
	addEventListener("accrete-drop", hearDrop, true);
}

// Starts a game, and returns a point at which a click meets the board, or else what is in the way.
export async function aim() {
	spy().hidden = "all";
	await game().restart();
	game().resume();
	await refreshes(2);
	holdInView();
	const [point] = freePoints();
	click = { missed: false, dropped: false };
	scrolling.allowed = !point;
	return point ? { free: true, x: point.x, y: point.y } : { cover: cover() };
}

export async function outcome() {
	for (let i = 0; i < answerRefreshes && !click.dropped && !click.missed; i++) await refreshes(1);
	scrolling.allowed = true;
	game().pause();
	return click;
}
