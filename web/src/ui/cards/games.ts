import type { KeptGame, ModeName } from "../../engine/types";
import type { Context } from "../context";
import { button } from "../controls";
import type { Card } from "../deck";
import { h, spoken } from "../dom";
import { icon } from "../icons";

/** Each mode's best score, and the kept games of the one that is picked. It returns what draws the card, as the pick outlives each drawing. */
export function gamesCard(ui: Context): () => Card {
	const { engine, deck } = ui;
	let picked = engine.hud.mode ?? engine.modes[0]?.name;
	return () => {
		const { text } = ui;
		const { best, streak, games } = engine.profile();
		const tab = ({ name }: { name: ModeName }): HTMLElement =>
			button(
				`scores-${name}`,
				{ class: "key tile", "aria-pressed": String(name === picked) },
				() => {
					picked = name;
					deck.refresh();
				},
				icon(name),
				h("span", {}, text.mode(name).name),
				spoken(text.say("best")),
				h("b", {}, best[name] ? text.number(best[name]) : "–"),
			);
		const kept = games.filter((game) => game.mode === picked);
		return {
			name: "games",
			mascot: ui.pieces.mascot(10),
			title: text.say("games"),
			body: [
				h(
					"div",
					{ class: "half" },
					h("div", { class: "bests" }, ...engine.modes.map(tab)),
					h("p", { class: "aside" }, text.mode(picked ?? "").about),
					streak > 0 &&
						h(
							"div",
							{ class: "chip" },
							icon("flame"),
							h("span", {}, `${text.say("streak")} ${text.number(streak)}`),
						),
				),
				kept.length > 0
					? h("div", { class: "half shelf" }, ...kept.map((game, i) => entry(ui, game, i)))
					: h("p", { class: "half aside" }, text.say("noGames")),
			],
		};
	};
}

/** A game with a record can be watched; one without is only listed. */
function entry({ text, flow }: Context, game: KeptGame, index: number): HTMLElement {
	const words = h("span", {}, text.number(game.score), h("small", {}, text.date(game.time)));
	if (!game.record) return h("div", { class: "key" }, game.best && icon("crown"), words);
	return button(
		`watch-${index}`,
		{ class: "key", title: text.say("watch") },
		() => flow.watch(game.record),
		icon(game.best ? "crown" : "play"),
		spoken(text.say("watch")),
		words,
	);
}
