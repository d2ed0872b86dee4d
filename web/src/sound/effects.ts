/** The notes that each thing in the game makes. */

import type { EngineEvent, Hud } from "../engine/types";
import { degree, type Note } from "./synth";

const sunTier = 10;
/** A chain climbs no further than this degree of the scale, which is already shrill. */
const topDegree = 16;

export function notesFor(event: EngineEvent, hud: Hud): Note[] {
	const pan = "x" in event ? 1.2 * (event.x / hud.width - 0.5) : 0;
	switch (event.type) {
		case "drop":
			return [{ pitch: 620 - 40 * event.tier, glide: 0.5, gain: 0.2, length: 0.16, pan }];
		case "impact":
			return thud(event.size, event.speed, pan);
		case "merge":
			return merge(event.tier, event.chain, pan);
		case "swap":
			return run([4, 7], 0.06, 0.18);
		case "undo":
			return run([7, 5, 3], 0.05, 0.16);
		case "hint":
			return run([10, 13], 0.09, 0.4);
		case "over":
			return hud.verdict === "newBest"
				? run([0, 2, 3, 5, 7, 8, 10], 0.1, 1.2)
				: run([7, 5, 4, 2, -1], 0.19, 0.9);
		default:
			return [];
	}
}

/** A larger piece sounds lower and longer, and a faster one louder. */
function thud(size: number, speed: number, pan: number): Note[] {
	const pitch = 70 + 16 / (size + 0.03);
	const gain = 0.4 * Math.min(1, speed / 220) + 0.01;
	return [{ pitch, gain, length: 0.09 + size, glide: 0.6, pan, wave: "triangle" }];
}

/** A pop whose depth tells the size, under a chime that climbs the scale through a chain. */
export function merge(tier: number, chain: number, pan: number): Note[] {
	const pitch = degree(Math.min(topDegree, 4 + chain));
	return [
		{ pitch, gain: 0.26, length: 0.55, pan },
		{ pitch: pitch * 4, gain: 0.04, length: 0.14, pan },
		{ pitch: 330 * 0.86 ** tier, glide: 2.2, gain: 0.3, length: 0.13 + 0.02 * tier, pan },
		...(tier >= sunTier ? run([0, 3, 5, 7, 8, 10, 12, 13, 15], 0.08, 2.2) : []),
	];
}

/** One beep of the warning, higher as `danger` runs from 0 to 1. */
export function warning(danger: number): Note[] {
	return [{ pitch: 440 * 2 ** danger, gain: 0.08 + 0.1 * danger, length: 0.14, wave: "triangle" }];
}

function run(degrees: number[], gap: number, length: number): Note[] {
	return degrees.map((n, i) => ({ pitch: degree(n), gain: 0.16, length, delay: i * gap, wave: "triangle" }));
}

/** Milliseconds of vibration and of rest in turn. */
export function buzzFor(event: EngineEvent): number[] | undefined {
	if (event.type === "merge") return event.tier >= sunTier ? [40, 40, 40, 40, 90] : [6 + 2 * event.tier];
	if (event.type === "over") return [50, 70, 110];
	if (event.type === "danger" && event.on) return [20, 60, 20];
	return undefined;
}
