import type { Context } from "../context";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { rule } from "../hud/coach";
import type { Phrase } from "../text";

/** For each action, its keys and its gamepad button. */
const bindings: [Phrase, string, string][] = [
	["aim", "← →", "✚"],
	["drop", "↓", "A"],
	["reserve", "C", "X"],
	["undo", "Z", "B"],
	["hint", "H", "Y"],
	["pause", "P", "☰"],
];

export function helpCard(ui: Context): Card {
	const { text, engine } = ui;
	const { mode } = engine.hud;
	const rows = bindings.map(([action, key, pad]) =>
		h(
			"tr",
			{},
			h("th", { scope: "row" }, text.say(action)),
			h("td", {}, h("kbd", {}, key)),
			h("td", {}, h("kbd", { class: "pad" }, pad)),
		),
	);
	const head = h(
		"tr",
		{},
		h("td"),
		...(["keys", "gamepad"] as const).map((name) => h("th", { scope: "col" }, text.say(name))),
	);
	return {
		name: "help",
		mascot: ui.pieces.mascot(1),
		title: text.say("help"),
		body: [
			h(
				"div",
				{ class: "half" },
				rule(ui),
				h("p", {}, text.say("howTo")),
				mode && h("p", { class: "aside" }, text.mode(mode).about),
			),
			h("table", { class: "half" }, h("tbody", {}, head, ...rows)),
		],
	};
}
