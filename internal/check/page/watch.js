// Runs a scene twice. First the clock is stopped, and the state is read after each step: that is the path.
// Then the game runs by its own clock, and each drawing is recorded.

import { display, refreshes, runFrame } from "./display.js";
import { game, holdInView, spy } from "./stage.js";

// Frames come a little faster than steps, so that every step is drawn, and at every stage of interpolation.
const stepsInAFrame = 0.8;
// The page and the caller get a turn after this much work.
const sliceMillis = 40;
// While the watch keeps to real time, the caller hears of it after this many refreshes.
const pacedRefreshes = 12;

let run;

// Thrown when the page has changed the game under the check.
class Disturbance extends Error {}

// Packs boards, each x, y and radius in turn, into base64 floats with the board's number as a fourth.
export function pack(boards) {
	const floats = new Float32Array((boards.reduce((sum, board) => sum + board.length, 0) / 3) * 4);
	let at = 0;
	for (const [number, board] of boards.entries()) {
		for (let i = 0; i < board.length; i += 3, at += 4) {
			floats.set([board[i], board[i + 1], board[i + 2], number], at);
		}
	}
	const bytes = new Uint8Array(floats.buffer);
	let text = "";
	for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
	return btoa(text);
}

const packState = (state) =>
	pack((state.seats ?? [state]).map(({ bodies }) => bodies.flatMap(({ x, y, r }) => [x, y, r])));

// Sets the scene up, with the clock stopped and nothing painted, since painting in software is slow.
async function setUp() {
	display.driver = undefined;
	const element = game();
	await element.ready;
	element.removeAttribute("autoplay");
	element.pause();
	spy().hidden = "all";
	await run.start(element);
	Object.assign(run, { element, first: element.state(), step: 0, time: 0, frames: [] });
}

// Returns the state, and notes how many steps the scene has run.
function follow() {
	if (game() !== run.element) throw new Disturbance("the page replaced the game's element");
	const state = run.element.state();
	const step = state.step - run.first.step;
	if (step < run.step || ["mode", "seed", "drops"].some((key) => state[key] !== run.first[key])) {
		throw new Disturbance("the page's own scripts played or restarted the game");
	}
	run.step = step;
	return state;
}

// A game that is out of view, or has no pixel to draw in, may stand still for that reason alone.
const shown = () => Boolean(run.drew && run.inView);

// Hands over the frames since the last batch, after some work that says whether it is the last.
async function batch(work) {
	try {
		const done = await work();
		const { time, score } = run;
		return { frames: run.frames.splice(0), done, time, score, shown: shown() };
	} catch (error) {
		display.driver = undefined;
		if (error instanceof Disturbance) return { disturbance: error.message };
		throw error;
	}
}

export async function beginPath(start, steps, stepsPerSecond) {
	run?.observer?.disconnect();
	run = { start, steps, stepsPerSecond, taken: 0 };
	await setUp();
}

export const morePath = () =>
	batch(() => {
		for (const began = performance.now(); performance.now() - began < sliceMillis; run.taken++) {
			const state = follow();
			if (run.step !== run.taken) throw new Disturbance("the page's own scripts ran the game");
			const bodies = packState(state);
			if (bodies !== run.lastBodies) {
				run.frames.push({ step: run.step, bodies });
				Object.assign(run, { lastBodies: bodies, lastMove: run.step });
			}
			if (!state.over) run.lastInPlay = run.step;
			Object.assign(run, { score: state.score, time: run.step / run.stepsPerSecond });
			if (run.step === run.steps) return true;
			run.element.step(1);
		}
		return false;
	});

// A paced watch takes as long as it would for a visitor. Any other goes as fast as the machine can.
export async function beginDrawing(paced) {
	await setUp();
	holdInView();
	run.observer = new IntersectionObserver((entries) => {
		run.inView = entries.at(-1).isIntersecting;
	});
	run.observer.observe(run.element);
	await refreshes(3); // for the canvas to take the scene's shape
	Object.assign(run, { paced, began: performance.now(), played: 0, stillFrames: 0, idleSteps: 0 });
	run.ended = new Promise((resolve, reject) => {
		display.driver = () => {
			try {
				if (drive()) resolve(true);
			} catch (error) {
				reject(error);
			}
		};
	});
	run.ended.catch(() => {}); // moreDrawing reports it
}

export const moreDrawing = () =>
	batch(() => Promise.race([run.ended, refreshes(run.paced ? pacedRefreshes : 1).then(() => false)]));

// Runs the frames that are due, and returns whether the watch is over.
function drive() {
	const seconds = run.steps / run.stepsPerSecond;
	for (const began = performance.now(); run.time < seconds; ) {
		if (performance.now() - began > sliceMillis || (run.paced && run.played > began - run.began))
			return false;
		if (!drawFrame()) return false;
	}
	if (run.paced && performance.now() - run.began < 1000 * seconds) return false;
	display.driver = undefined;
	run.element.pause();
	return true;
}

// Gives the game a frame, and returns whether that was of use. Time is counted in steps while the game
// runs, and in frames once it has come to the end of its path. In between, it stands still.
function drawFrame() {
	const boards = [];
	const millis = (1000 * stepsInAFrame) / run.stepsPerSecond;
	const before = run.step;
	if (run.element.paused) run.element.resume();
	spy().listener = (bodies) => boards.push(bodies);
	runFrame(millis);
	spy().listener = undefined;
	if (boards.length > 0) run.drew = true;
	if (boards.length > 0 || run.stillFrames === 0) follow();

	run.stillFrames = run.step === before ? run.stillFrames + 1 : 0;
	const resting = shown() && run.step >= run.lastMove && run.stillFrames > 1;
	if (resting) run.idleSteps += run.paced || boards.length > 0 ? stepsInAFrame : run.steps;
	run.time = Math.min(run.step + run.idleSteps, run.steps) / run.stepsPerSecond;
	if (boards.length > 0) run.frames.push({ time: run.time, step: run.step, bodies: pack(boards) });
	if (boards.length === 0 && !resting) return false;
	run.played += millis;
	return true;
}

// Leaves the scene standing for a look at it. A game that has ended has a card over its board, so that one
// is taken back to just before its end.
export async function stand(spareSteps) {
	display.driver = undefined;
	game().pause();
	if (run.lastInPlay === run.steps) return;
	await setUp();
	run.element.step(Math.max(0, (run.lastInPlay ?? 0) - spareSteps));
}
