import type { Context, Widget } from "../context";
import { h, set } from "../dom";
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

/** Teaches a newcomer without a word, and lets every touch through to the board. */
export function coach(ui: Context): Widget {
	const hand = h("div", { class: "hand" }, icon("hand"));
	const element = h("div", { id: "coach", part: "coach", "aria-hidden": true }, hand, rule(ui));
	return {
		element,
		show(hud): void {
			const playing = hud.mode !== null && !hud.guest && !hud.autoplay && !hud.paused && !hud.over;
			set(element, { hidden: !playing || ui.preferences.chosen.taught || hud.drops >= lessonDrops });
			set(hand, { hidden: hud.drops > 0 });
		},
	};
}
