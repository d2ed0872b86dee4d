/** What the picker says of the player's progress in each mode. */

import type { ModeInfo } from "../engine/messages";
import type { Context } from "./context";
import { type Child, h, spoken } from "./dom";
import { type IconName, icon } from "./icons";

/** Gives a badge for a mode that is its concern, and otherwise nothing. */
type Progress = (ui: Context, mode: ModeInfo) => Child;

/** An icon and a short value. The label is for the tooltip and for screen readers. */
export function badge(name: IconName, label: string, value: string): HTMLElement {
	return h("span", { class: "badge", title: label, "data-badge": name }, icon(name), spoken(label), value);
}

export const streakBadge: Progress = ({ engine, text }, { dated }) => {
	const { streak } = engine.hud.today;
	return dated && streak > 0 && badge("flame", text.say("streak"), text.number(streak));
};

const bestBadge: Progress = ({ engine, text }, { name, dated }) => {
	const [first] = dated ? [] : engine.ask.finished(name);
	return first?.best && badge("crown", text.say("best"), text.number(first.score));
};

/** The badges, in the order in which they are shown. */
export const modeProgress: Progress[] = [bestBadge, streakBadge];
