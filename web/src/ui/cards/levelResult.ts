import type { Context } from "../context";
import { textButton } from "../controls";
import { type Child, h } from "../dom";
import { goalPicture } from "../hud/goal";
import { goalWords, levelName, mostStars, outcome, starRule, stars } from "../level";
import { fact, type ResultAddition } from "./resultParts";

/** Stars and the way on for a level with a goal. One with none is played for its score, and keeps the usual card. */
export const levelResult: ResultAddition = (ui, parts) => {
	const { engine, text, actions } = ui;
	const { hud } = engine;
	const { level, standing } = hud;
	if (!level) return;
	const name = h("p", { class: "level-name" }, levelName(text, level));
	if (!level.goal) {
		parts.notes.unshift(level.title && name);
		return;
	}
	const { won, best } = standing;
	const inCampaign = level.number > 0 && hud.kind === "scene";
	parts.title = outcome(text, hud);
	parts.headline = h(
		"div",
		{ class: "level-result", "data-proud": won && standing.stars === mostStars },
		won ? h("div", { class: "burst" }, stars(text, standing.stars)) : goalPicture(ui, level, standing),
		name,
	);
	parts.facts = [
		won && fact(text.say("dropsUsed"), text.number(hud.drops)),
		won && best.drops > 0 && fact(text.say("fewestDrops"), text.number(best.drops)),
		(won || !inCampaign) && fact(text.say("score"), text.number(hud.score)),
		!inCampaign && (hud.rival || best.score > 0) && parts.facts[0],
	];
	parts.notes = [advice(ui), ...(inCampaign ? [] : parts.notes)];
	if (!hud.canRestart) return;

	const retry = (kind: "primary" | "tile"): Child =>
		textButton("again", "restart", text.say("retry"), () => actions.again(), kind);
	const map = (kind: "primary" | "tile"): Child =>
		textButton("map", "map", text.say("map"), () => actions.openMap(), kind);
	const [share, , undo] = parts.tiles;
	parts.primary = retry("primary");
	if (!inCampaign) return;
	if (!won) parts.tiles = [undo, map("tile")];
	else if (standing.last) [parts.primary, parts.tiles] = [map("primary"), [retry("tile"), share]];
	else {
		const next = (): void => actions.playLevel(level.number + 1);
		parts.primary = textButton("next-level", "arrow", text.say("nextLevel"), next, "primary");
		parts.tiles = [retry("tile"), map("tile"), share];
	}
};

/** What it takes to do better. */
function advice({ engine, text }: Context): Child {
	const { level, standing } = engine.hud;
	if (!level || (standing.won && standing.stars === mostStars)) return false;
	if (!standing.won) return h("p", { class: "aside" }, `${text.say("goal")}: ${goalWords(text, level)}`);
	const hinted = standing.helped && standing.stars === mostStars - 1;
	return h(
		"p",
		{ class: "aside" },
		hinted ? text.say("hintCostsStar") : starRule(text, level, standing.stars + 1),
	);
}
