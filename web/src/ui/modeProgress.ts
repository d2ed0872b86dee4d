/** What the picker says of the player's progress in each mode. */

import type { ModeInfo } from "../engine/messages";
import type { Context } from "./context";
import { todayBadge } from "./daily";
import { type Child, h, spoken } from "./dom";
import { type IconName, icon } from "./icons";
import { countStars } from "./level";
import { matchesWon } from "./versus";

/** Gives a badge for a mode that is its concern, and otherwise nothing. */
type Progress = (ui: Context, mode: ModeInfo) => Child;

/** An icon and a short value. The label is for the tooltip and for screen readers. */
export function badge(name: IconName, label: string, value: string): HTMLElement {
	return h("span", { class: "badge", title: label, "data-badge": name }, icon(name), spoken(label), value);
}

const streakBadge: Progress = ({ engine, text }, { dated }) => {
	const { streak } = engine.hud.today;
	return dated && streak > 0 && badge("flame", text.say("streak"), text.number(streak));
};

const bestBadge: Progress = ({ engine, text }, { name, dated }) => {
	const [first] = dated ? [] : engine.ask.finished(name);
	return first?.best && badge("crown", text.say("best"), text.number(first.score));
};

const inPlayBadge: Progress = ({ engine, text }, { name }) => {
	const own = engine.ask
		.unfinished()
		.find((game) => game.mode === name && !game.level && (game.kind === "own" || game.onBoard));
	return own && badge("play", text.say("unfinished"), text.number(own.score));
};

const starsBadge: Progress = (ui, { name }) => {
	if (name !== "puzzle") return false;
	const place = h("span", { hidden: true });
	countStars(ui, (count) => place.replaceWith(badge("star", ui.text.say("stars"), count)));
	return place;
};

const winsBadge: Progress = (ui, { name }) => {
	const wins = name === "versus" ? matchesWon(ui) : 0;
	return wins > 0 && badge("trophy", ui.text.say("wins"), ui.text.number(wins));
};

/** The badges, in the order in which they are shown. */
export const modeProgress: Progress[] = [
	inPlayBadge,
	starsBadge,
	winsBadge,
	bestBadge,
	todayBadge,
	streakBadge,
];
