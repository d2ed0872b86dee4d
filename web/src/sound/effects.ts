/** The notes that each thing in the game makes. */

import type { Material } from "../engine/messages";
import type { EngineEvent, Hud } from "../engine/types";
import { degree, type Note } from "./synth";

const sunTier = 10;
/** A chain climbs no further than this degree of the scale, which is already shrill. */
const topDegree = 16;

/** Seconds from the merge of two of the top tier to their burst, as in view/supernova.go. */
const collapse = 0.45;

/** Whether an event is the summit of a game. A pour has no time for one. */
export function isSupernova(event: EngineEvent, hud: Hud): boolean {
	return event.type === "merge" && event.vanished && !hud.pours;
}

export function notesFor(event: EngineEvent, hud: Hud): Note[] {
	if (isSupernova(event, hud)) return supernova();
	const pan = 0.6 * sideOf(event, hud);
	switch (event.type) {
		case "drop":
			return [{ pitch: 620 - 40 * event.tier, glide: 0.5, gain: 0.2, length: 0.16, pan }];
		case "impact":
			return [...thud(event.size, event.speed, pan), ...ring(event.material, event.speed, pan)];
		case "merge":
			return [...merge(event.tier, event.chain, pan), ...bells(event.multiplier, pan)];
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

/** Where an event is, from -1 at the left to 1 at the right. */
function sideOf(event: EngineEvent, hud: Hud): number {
	if (event.type === "drop" && hud.round) return Math.sin((event.x * Math.PI) / 180);
	return "x" in event ? (2 * event.x) / hud.width - 1 : 0;
}

/** A multiplier is counted out in rising bells, over a low note that swells with it. */
function bells(multiplier: number, pan: number): Note[] {
	if (multiplier < 2) return [];
	const bell = (_: unknown, i: number): Note => ({
		pitch: degree(Math.min(topDegree, 9 + i)),
		gain: 0.1,
		length: 0.5,
		delay: 0.07 * (i + 1),
		pan: i % 2 ? pan : -pan,
	});
	const hum: Note = {
		pitch: degree(multiplier - 7),
		gain: 0.06 + 0.015 * multiplier,
		length: 0.9,
		wave: "triangle",
	};
	return [hum, ...Array.from({ length: multiplier }, bell)];
}

/** A larger piece sounds lower and longer, and a faster one louder. */
function thud(size: number, speed: number, pan: number): Note[] {
	const pitch = 70 + 16 / (size + 0.03);
	const gain = 0.4 * Math.min(1, speed / 220) + 0.01;
	return [{ pitch, gain, length: 0.09 + size, glide: 0.6, pan, wave: "triangle" }];
}

/** What an obstacle adds to a thud. Its note follows from its place, so a field of pegs plays a tune. */
function ring(material: Material, speed: number, pan: number): Note[] {
	const gain = 0.16 * Math.min(1, speed / 160) + 0.01;
	const pitch = degree(8 + Math.round(5 * pan));
	switch (material) {
		case "plain":
			return [{ pitch, gain, length: 0.12, pan }];
		case "slippery":
			return [{ pitch: 2 * pitch, gain: 0.6 * gain, length: 0.4, pan }];
		case "springy":
			return [{ pitch: pitch / 4, glide: 3, gain: 1.6 * gain, length: 0.3, pan, wave: "triangle" }];
		default:
			return [];
	}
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

/** A rush upward, a boom, and a wide chord under a fanfare and a shower of bells. */
function supernova(): Note[] {
	const rush = [110, 165, 277].map(
		(pitch): Note => ({
			pitch,
			glide: 8,
			gain: 0.12,
			attack: collapse - 0.05,
			length: collapse,
			wave: "triangle",
		}),
	);
	const boom = [130, 196].map(
		(pitch): Note => ({ pitch, glide: 0.2, gain: 0.5, length: 1.6, wave: "triangle" }),
	);
	const chord = [-5, -2, 0, 2, 3, 6].map(
		(n, i): Note => ({ pitch: degree(n), gain: 0.13, attack: 0.5, length: 3.2, pan: (i % 3) / 2 - 0.5 }),
	);
	const fanfare = run([3, 5, 7, 8, 8, 7, 10], 0.14, 0.5).map((note, i) => ({
		...note,
		gain: 0.24,
		length: i < 6 ? 0.5 : 2.2,
	}));
	const bells = Array.from(
		{ length: 14 },
		(_, i): Note => ({
			pitch: degree(18 - ((i * 3) % 7) - (i >> 2)),
			gain: 0.05,
			length: 0.7,
			delay: 1 + 0.11 * i,
			pan: (i % 2) - 0.5,
		}),
	);
	const burst = [...boom, ...chord, ...fanfare, ...bells];
	return [...rush, ...burst.map((note) => ({ ...note, delay: collapse + (note.delay ?? 0) }))];
}

/** One beep of the warning, higher as `danger` runs from 0 to 1. */
export function warning(danger: number): Note[] {
	return [{ pitch: 440 * 2 ** danger, gain: 0.08 + 0.1 * danger, length: 0.14, wave: "triangle" }];
}

export function run(degrees: number[], gap: number, length: number): Note[] {
	return degrees.map((n, i) => ({ pitch: degree(n), gain: 0.16, length, delay: i * gap, wave: "triangle" }));
}

/** Milliseconds of vibration and of rest in turn. */
export function buzzFor(event: EngineEvent): number[] | undefined {
	if (event.type === "merge" && event.vanished) return [15, 1000 * collapse - 15, 220, 60, 60, 60, 60];
	if (event.type === "merge") return event.tier >= sunTier ? [40, 40, 40, 40, 90] : [6 + 2 * event.tier];
	if (event.type === "over") return [50, 70, 110];
	if (event.type === "danger" && event.on) return [20, 60, 20];
	return undefined;
}
