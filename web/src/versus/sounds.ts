/** A match's sounds. Each side is heard from where its board is, and the second lower and more hollow. */

import type { Deed, Versus } from "../engine/messages";
import type { EngineEvent } from "../engine/types";
import { run, warning } from "../sound/effects";
import { degree, type Note } from "../sound/synth";
import type { Context } from "../ui/context";
import type { Part } from "./sides";

const [apart, fourthDown, rivalGain] = [0.75, 0.75, 0.45];
const lastSeconds = 5;

const [cheer, sigh] = [
	[2, 4, 5, 7],
	[5, 3, 1],
];

function stones(did: Deed, count: number): Note[] {
	const times = (most: number, note: (i: number) => Note): Note[] =>
		Array.from({ length: Math.min(count, most) }, (_, i) => note(i));
	switch (did) {
		case "sent":
			return times(4, (i) => ({
				pitch: 240 + 50 * i,
				glide: 4,
				gain: 0.12,
				attack: 0.1,
				length: 0.35,
				delay: 0.05 * i,
			}));
		case "queued":
			return times(5, (i) => ({
				pitch: 147,
				glide: 0.8,
				gain: 0.1,
				length: 0.12,
				delay: 0.08 * i,
				wave: "square",
			}));
		case "cancelled":
			return times(5, (i) => ({ pitch: degree(12 + i), gain: 0.13, length: 0.2, delay: 0.05 * i }));
		case "fell":
			return [{ pitch: 190, glide: 0.35, gain: 0.22, length: 0.18, wave: "triangle" }];
		default:
			return [900, 610, 1170].map((pitch, i) => ({
				pitch,
				glide: 0.3,
				gain: 0.04,
				length: 0.06,
				delay: 0.03 * i,
				wave: "sawtooth",
			}));
	}
}

function fromSide(notes: Note[], seat: number, { mine, shared }: Versus): Note[] {
	const first = seat === mine;
	return notes.map((note) => ({
		...note,
		pan: (first ? -apart : apart) * (first && !shared ? 0.4 : 1) + (note.pan ?? 0) / 3,
		pitch: note.pitch * (first ? 1 : fourthDown),
		gain: note.gain * (first || shared ? 1 : rivalGain),
		wave: note.wave ?? (first ? "sine" : "triangle"),
	}));
}

/** At a shared screen somebody has always won. */
function isGoodNews({ mine, shared }: Versus, winner: number | null): boolean {
	return winner !== null && (shared || winner === mine);
}

export function matchSounds({ sound }: Context): Part {
	sound.inMatch = (event: EngineEvent, versus: Versus, usual: Note[]): Note[] => {
		if (event.type === "over")
			return isGoodNews(versus, event.winner) ? run([0, 2, 3, 5, 7, 8, 10], 0.1, 1.2) : usual;
		if (!("seat" in event)) return usual;
		return fromSide(event.type === "stones" ? stones(event.did, event.count) : usual, event.seat, versus);
	};
	let last: Versus | undefined;
	return {
		show(versus, hud): void {
			const was = last ?? versus;
			last = versus;
			if (hud.autoplay || hud.over || hud.waiting) return;
			const { count, decided, roundWinner, secondsLeft, sides } = versus;
			if (count !== was.count) sound.play("count", run([count > 0 ? 5 : 10], 0, count > 0 ? 0.2 : 0.7));
			if (decided && !was.decided)
				sound.play("round", run(isGoodNews(versus, roundWinner) ? cheer : sigh, 0.12, 0.7));
			if (secondsLeft !== null && secondsLeft <= lastSeconds && secondsLeft !== was.secondsLeft)
				sound.play("clock", warning(1 - secondsLeft / lastSeconds));
			for (const [seat, { danger }] of sides.entries()) {
				if (danger > (was.sides[seat]?.danger ?? 0))
					sound.play(`warning ${seat}`, fromSide(warning(danger), seat, versus));
			}
		},
	};
}
