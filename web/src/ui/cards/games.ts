import type { KeptGame, ModeInfo, Profile } from "../../engine/types";
import type { Context } from "../context";
import { button } from "../controls";
import type { Card } from "../deck";
import { h, spoken } from "../dom";
import { icon } from "../icons";

/** Each mode's best score, and its kept games to watch. */
export function gamesCard(ui: Context): Card {
	const profile = ui.engine.profile();
	return {
		name: "games",
		mascot: ui.pieces.mascot(10),
		title: ui.text.say("games"),
		body: ui.engine.modes.map((mode) => shelf(ui, mode, profile)),
	};
}

function shelf(ui: Context, mode: ModeInfo, { best, streak, games }: Profile): HTMLElement {
	const { text } = ui;
	const kept = games.filter((game) => game.mode === mode.name && mode.replay);
	const words = text.mode(mode.name);
	return h(
		"div",
		{ class: "shelf half" },
		h(
			"h3",
			{},
			icon(mode.name),
			h("span", {}, words.name),
			mode.name === "daily" &&
				streak > 0 &&
				h("span", { class: "chip" }, icon("flame"), spoken(text.say("streak")), text.number(streak)),
			h(
				"span",
				{ class: "chip" },
				icon("crown"),
				spoken(text.say("best")),
				text.number(best[mode.name] ?? 0),
			),
		),
		kept.length > 0
			? h("div", { class: "row" }, ...kept.map((game, i) => watchButton(ui, game, i)))
			: h("p", { class: "aside" }, words.about),
	);
}

function watchButton({ text, flow }: Context, game: KeptGame, index: number): HTMLElement {
	return button(
		`watch-${game.mode}-${index}`,
		{ class: "key", title: text.say("watch") },
		() => flow.watch(game.record),
		icon(game.best ? "crown" : "play"),
		spoken(text.say("watch")),
		h("span", {}, text.number(game.score), h("small", {}, text.date(game.time))),
	);
}
