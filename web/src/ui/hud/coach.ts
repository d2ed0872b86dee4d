import type { Context, Widget } from "../context";
import { h, set, whenChanged } from "../dom";
import { icon } from "../icons";

/** By this many drops the pile may reach the lesson, so it gives way. */
const [lessonDrops, roundLessonDrops] = [6, 2];

/** The rule as a picture: two of a kind make the next. */
export function rule({ pieces }: Context): HTMLElement {
	return h(
		"div",
		{ class: "rule" },
		pieces.create(0, 1.9),
		icon("plus"),
		pieces.create(0, 1.9),
		icon("arrow"),
		pieces.create(1, 2.6),
	);
}

/**
 * Teaches a newcomer without a word, and lets every touch through to the board. A mode that pours or has a core is played
 * differently, and says how until the player has a score in it.
 */
export function coach(ui: Context): Widget {
	const hand = h("div", { class: "hand" }, icon("hand"));
	const picture = rule(ui);
	const words = h("p", { class: "rule" });
	const element = h("div", { id: "coach", part: "coach", "aria-hidden": true }, hand, picture, words);
	const showWords = whenChanged((line: string) => words.replaceChildren(line));
	return {
		element,
		show(hud): void {
			const playing = hud.played && hud.steerable && hud.kind !== "guest" && !hud.versus;
			const differs = hud.pours || (hud.round && ui.preferences.chosen.taught);
			const taught = differs ? hud.best > 0 : ui.preferences.chosen.taught;
			const done = taught || hud.drops >= (hud.round ? roundLessonDrops : lessonDrops);
			set(element, { hidden: !playing || (!hud.waiting && done), "data-round": hud.round });
			// A level states its own goal, and every part of its board matters.
			set(picture, { hidden: differs || hud.waiting || hud.level !== null });
			set(words, { hidden: (!differs || hud.level !== null) && !hud.waiting });
			const about = differs ? ui.text.mode(hud.mode ?? "").about : "";
			showWords(hud.waiting ? ui.text.say("waitsForYou") : about);
			set(hand, { hidden: hud.drops > 0 && !hud.waiting });
		},
	};
}
