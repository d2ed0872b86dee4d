import type { Context, Widget } from "../context";
import { h, set, whenChanged } from "../dom";
import { icon } from "../icons";

/** By this many drops the pile may reach the lesson, so it gives way. */
const lessonDrops = 6;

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
 * Teaches a newcomer without a word, and lets every touch through to the board. A timed mode is played differently, and
 * says how until the player has a score in it.
 */
export function coach(ui: Context): Widget {
	const hand = h("div", { class: "hand" }, icon("hand"));
	const picture = rule(ui);
	const words = h("p", { class: "rule" });
	const element = h("div", { id: "coach", part: "coach", "aria-hidden": true }, hand, picture, words);
	const showWords = whenChanged((mode: string) => words.replaceChildren(mode && ui.text.mode(mode).about));
	return {
		element,
		show(hud): void {
			// Many a first game is a friend's challenge.
			const playing =
				hud.mode !== null && (!hud.guest || hud.rival) && !hud.autoplay && !hud.paused && !hud.over;
			const timed = hud.secondsLeft !== null;
			const taught = timed ? hud.best > 0 : ui.preferences.chosen.taught;
			set(element, { hidden: !playing || taught || hud.drops >= lessonDrops });
			set(picture, { hidden: timed });
			set(words, { hidden: !timed });
			showWords((timed && hud.mode) || "");
			set(hand, { hidden: hud.drops > 0 });
		},
	};
}
