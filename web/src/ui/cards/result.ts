import type { Context } from "../context";
import { textButton } from "../controls";
import { todayLine } from "../daily";
import { streakOn } from "../dailyText";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { modesButton } from "../hud/modes";
import { againFace } from "../hud/tools";
import { resultAdditions } from "./resultAdditions";
import { fact, type ResultParts, trophy } from "./resultParts";
import { shareCard } from "./share";

export function resultCard(ui: Context): Card {
	const parts = commonParts(ui);
	for (const add of resultAdditions) add(ui, parts);
	const { title, headline, facts, notes, primary, offers, tiles } = parts;
	return {
		name: "result",
		title,
		guarded: true,
		besideBoard: true,
		body: [
			h("div", { class: "half" }, headline, facts.some(Boolean) && h("dl", {}, ...facts), ...notes),
			h(
				"div",
				{ class: "half" },
				primary,
				h("slot", { name: "result" }),
				...offers,
				h("div", { class: "row tiles" }, ...tiles, modesButton(ui, "tile")),
			),
		],
	};
}

/** The result of a game that is played for its score. */
function commonParts(ui: Context): ResultParts {
	const { engine, text, dialogs, actions } = ui;
	const { hud } = engine;
	const streak = streakOn(ui, hud.date);
	const note = hud.unverified ? "unverified" : hud.assisted && "assisted";
	return {
		title: text.say(hud.verdict ?? "gameOver"),
		headline: trophy(ui, hud.largest, hud.score, hud.verdict === "newBest" || hud.verdict === "won"),
		facts: [
			hud.rival
				? fact(text.say("rival"), text.number(hud.rival.final))
				: fact(text.say("best"), hud.best > 0 ? text.number(hud.best) : "–"),
			fact(text.say("largest"), hud.largest < 0 ? "–" : text.tier(hud.largest)),
			fact(text.say("chain"), `×${hud.longestChain}`),
			streak > 0 && fact(text.say("streak"), text.number(streak)),
		],
		notes: [note && h("p", { class: "aside" }, text.say(note))],
		primary: textButton("again", ...againFace(ui), () => actions.again(), "primary"),
		offers: [hud.date !== null && todayLine(ui)],
		tiles: [
			textButton("share", "share", text.say("share"), () => dialogs.open(() => shareCard(ui)), "tile"),
			hud.canWatch &&
				textButton("watch", "watch", text.say("watch"), () => actions.watch(engine.ask.record()), "tile"),
			hud.canUndo && textButton("take-back", "undo", text.say("undo"), () => engine.ask.takeBack(), "tile"),
		],
	};
}
