/** What the card of scores says of levels, whose results are kept apart from their modes'. */

import type { Context } from "../context";
import { textButton } from "../controls";
import { type Child, h } from "../dom";
import { countStars, levelName, stars } from "../level";
import { fact } from "./resultParts";

/** The player's best in a page's own level, while that is on the board. */
export function levelBest({ engine, text }: Context): Child {
	const { level, standing } = engine.hud;
	if (!level || level.number > 0) return false;
	const { best } = standing;
	const orNone = (n: number): string => (n > 0 ? text.number(n) : "–");
	return h(
		"div",
		{ id: "level-best", class: "whole" },
		h("p", { class: "level-name" }, levelName(text, level)),
		h(
			"dl",
			{},
			fact(text.say("best"), orNone(best.score)),
			level.goal && fact(text.say("stars"), stars(text, best.stars)),
			level.goal && fact(text.say("fewestDrops"), orNone(best.drops)),
		),
	);
}

/** The campaign's stars, in the place of a best score. */
export function campaignBest(ui: Context): HTMLElement {
	const count = h("b", {}, "–");
	countStars(ui, (words) => count.replaceChildren(words));
	return count;
}

export function campaignScores({ text, actions }: Context): HTMLElement {
	return h(
		"div",
		{ class: "half" },
		textButton("map", "map", text.say("map"), () => actions.openMap()),
	);
}
