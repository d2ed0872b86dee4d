import type { FinishedGame, ModeInfo } from "../../engine/messages";
import type { Context } from "../context";
import { button } from "../controls";
import { todayLine } from "../daily";
import type { Card } from "../dialogStack";
import { h, spoken } from "../dom";
import { icon, modeIcon } from "../icons";

/** Each mode's best score, and the kept games of the one that is picked. It returns what draws the card, as the pick outlives each drawing. */
export function scoresCard(ui: Context): () => Card {
	const { engine, dialogs } = ui;
	let picked = engine.modes.find(({ name }) => name === engine.hud.mode) ?? (engine.modes[0] as ModeInfo);
	return () => {
		const { text } = ui;
		const { streak } = engine.hud.today;
		const tab = (mode: ModeInfo): HTMLElement => {
			const [first] = engine.ask.finished(mode.name);
			return button(
				`scores-${mode.name}`,
				{ class: "key tile", "aria-pressed": String(mode === picked) },
				() => {
					picked = mode;
					dialogs.refresh();
				},
				modeIcon(mode.name),
				h("span", {}, text.mode(mode.name).name),
				spoken(text.say("best")),
				h("b", {}, first?.best ? text.number(first.score) : "–"),
			);
		};
		const kept = engine.ask.finished(picked.name);
		return {
			name: "games",
			mascot: ui.pieces.mascot(10),
			title: text.say("scores"),
			followsStorage: true,
			body: [
				h(
					"div",
					{ class: "half" },
					h("div", { class: "bests" }, ...engine.modes.map(tab)),
					picked.dated ? todayLine(ui) : h("p", { class: "aside" }, text.mode(picked.name).about),
					streak > 0 &&
						h(
							"div",
							{ class: "chip" },
							icon("flame"),
							h("span", {}, `${text.say("streak")} ${text.number(streak)}`),
						),
				),
				kept.length > 0
					? h("div", { class: "half kept" }, ...kept.map((game, i) => entry(ui, game, i)))
					: h("p", { class: "half aside" }, text.say("noScores")),
			],
		};
	};
}

/** A game with a record can be watched; one without is only listed. */
function entry({ text, actions }: Context, game: FinishedGame, index: number): HTMLElement {
	const words = h("span", {}, text.number(game.score), h("small", {}, text.date(game.at)));
	if (!game.record) return h("div", { class: "key" }, game.best && icon("crown"), words);
	return button(
		`watch-${index}`,
		{ class: "key", title: text.say("watch") },
		() => actions.watch(game.record),
		icon(game.best ? "crown" : "play"),
		spoken(text.say("watch")),
		words,
	);
}
