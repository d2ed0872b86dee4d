import { type Context, modeOf } from "../context";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { rule } from "../hud/coach";
import { type IconName, icon } from "../icons";
import { briefing } from "../level";
import type { Phrase } from "../text";

interface Control {
	name: Phrase;
	key: string;
	pad: string;
	/** An aid's button in the HUD, and what it is for. */
	aid?: [IconName, Phrase];
}

const controls: Control[] = [
	{ name: "aim", key: "← →", pad: "✚" },
	{ name: "drop", key: "↓", pad: "A" },
	{ name: "reserve", key: "C", pad: "X", aid: ["swap", "aboutReserve"] },
	{ name: "undo", key: "Z", pad: "B", aid: ["undo", "aboutUndo"] },
	{ name: "hint", key: "H", pad: "Y", aid: ["hint", "aboutHint"] },
	{ name: "newGame", key: "R", pad: "⧉" },
	{ name: "pause", key: "P", pad: "☰" },
];

/** How to play the mode on the board, with the devices at hand. */
export function helpCard(ui: Context): Card {
	const { text, engine } = ui;
	const mode = modeOf(engine);
	const table = controlTable(ui);
	const top = mode && text.say(mode.topMerges ? "topMerges" : "topStays", text.tier(mode.tiers - 1));
	return {
		name: "help",
		mascot: ui.pieces.mascot(1),
		title: text.say("help"),
		body: [
			h(
				"div",
				{ class: table ? "half" : "whole" },
				rule(ui),
				engine.hud.level && h("p", {}, briefing(text, engine.hud.level)),
				h("p", {}, text.say(engine.hud.pours ? "howToPour" : engine.hud.round ? "howToRound" : "howTo")),
				mode && h("p", { class: "aside" }, `${text.mode(mode.name).about} ${top}`),
			),
			table,
		],
	};
}

function controlTable({ text, engine, hasKeys }: Context): HTMLElement | undefined {
	const { hasPad, hud } = engine;
	const allowed: Partial<Record<Phrase, boolean>> = hud.aids;
	const rows = controls
		.filter(({ name, aid }) => (aid ? allowed[name] : hasKeys || hasPad))
		.map(({ name, key, pad, aid }) =>
			h(
				"tr",
				{ "data-control": name },
				h(
					"th",
					{ scope: "row" },
					aid && icon(aid[0]),
					text.say(name),
					aid && h("small", {}, text.say(aid[1])),
				),
				hasKeys && h("td", {}, h("kbd", { title: text.say("keys") }, key)),
				hasPad && h("td", {}, h("kbd", { class: "pad", title: text.say("gamepad") }, pad)),
			),
		);
	return rows.length > 0 ? h("table", { class: "half" }, h("tbody", {}, ...rows)) : undefined;
}
