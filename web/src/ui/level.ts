/** What the HUD and the cards say and show of a level. */

import type { Level, MapLevel } from "../engine/messages";
import type { Hud } from "../engine/types";
import type { Context } from "./context";
import { h } from "./dom";
import { icon } from "./icons";
import type { Text } from "./text";

export const mostStars = 3;

/** The owner's title in the player's language, as far as it has one. */
export function ownTitle(text: Text, { title, titles }: Level): string {
	return (titles as Record<string, string>)[text.code] || title;
}

/** Never empty: a level goes by its number, its title, both, or its mode. */
export function levelName(text: Text, level: Level): string {
	const parts = [level.number > 0 && text.say("level", level.number), ownTitle(text, level)];
	return parts.filter(Boolean).join(" · ") || text.mode(level.mode).name;
}

export function goalWords(text: Text, { goal, target }: Level): string {
	if (goal === "tier") return text.say("goalTier", text.tier(target));
	if (goal === "score") return text.say("goalScore", target);
	if (goal === "left") return text.say((["goalNone", "goalOne"] as const)[target] ?? "goalLeft", target);
	return text.say("goalBest");
}

/** The most drops that earn that many stars, or 0 if any win does. */
export function dropsFor(level: Level, count: number): number {
	return [level.twoStars, level.threeStars][count - 2] ?? 0;
}

/** Three stars, of which `count` are lit. */
export function stars(text: Text, count: number): HTMLElement {
	const each = Array.from({ length: mostStars }, (_, i) =>
		h("span", { "data-lit": i < count }, icon("star")),
	);
	const label = text.say("starsOf", count, mostStars);
	return h("span", { class: "stars", role: "img", "aria-label": label, "data-stars": count }, ...each);
}

/** The most drops for that many stars, as a line. */
export function starRule(text: Text, level: Level, count: number): HTMLElement | false {
	const most = dropsFor(level, count);
	return (
		most > 0 && h("span", { class: "star-rule" }, stars(text, count), text.say("dropsMade", `≤ ${most}`))
	);
}

/** Why a level that has ended is won or lost. */
export function outcome(text: Text, { standing, danger, secondsLeft, dropsLeft }: Hud): string {
	if (standing.won) return text.say("solved");
	if (danger === 1) return text.say("overTheLine");
	return text.say(secondsLeft === 0 && dropsLeft !== 0 ? "outOfTime" : "outOfDrops");
}

/** All that a sighted player is shown as a level begins. */
export function briefing(text: Text, level: Level): string {
	return [
		levelName(text, level),
		goalWords(text, level),
		level.drops > 0 && text.say("dropsMade", level.drops),
		level.seconds > 0 && `${text.say("seconds")}: ${level.seconds}`,
		level.threeStars > 0 && text.say("forThreeStars", level.threeStars),
	]
		.flatMap((part) => (part ? `${part}.` : []))
		.join(" ");
}

export function starsIn(levels: MapLevel[]): number {
	return levels.reduce((sum, { best }) => sum + best.stars, 0);
}

/** Gives the campaign's stars, as 7/108, once its levels have come. */
export function countStars({ engine }: Context, show: (count: string) => void): void {
	engine.ask
		.fetchCampaign()
		.then(() => {
			const levels = engine.ask.campaign();
			show(`${starsIn(levels)}/${mostStars * levels.length}`);
		})
		.catch(() => undefined); // the map tells of that, to a player who asks for it
}
