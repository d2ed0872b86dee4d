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
	/** The keys of each of two players, where they differ. */
	shared?: string;
	/** An aid's button in the HUD, and what it is for. */
	aid?: [IconName, Phrase];
}

const controls: Control[] = [
	{ name: "aim", key: "← →", pad: "✚", shared: "A D | ← →" },
	{ name: "drop", key: "↓", pad: "A", shared: "S | ↓" },
	{ name: "reserve", key: "C", pad: "X", shared: "W | ↑", aid: ["swap", "aboutReserve"] },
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
	const { versus } = engine.hud;
	const about = versus
		? text.say(versus.rule === "timed" ? "aboutTimed" : "aboutAttack")
		: mode && text.mode(mode.name).about;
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
				mode && h("p", { class: "aside" }, `${about} ${top}`),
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
		.map(({ name, key, pad, shared, aid }) =>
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
				hasKeys && h("td", {}, h("kbd", { title: text.say("keys") }, (hud.versus?.shared && shared) || key)),
				hasPad && h("td", {}, h("kbd", { class: "pad", title: text.say("gamepad") }, pad)),
			),
		);
	return rows.length > 0 ? h("table", { class: "half" }, h("tbody", {}, ...rows)) : undefined;
}
