import type { FinishedGame, ModeInfo } from "../../engine/messages";
import { type Context, offeredModes } from "../context";
import { button } from "../controls";
import { todayLine } from "../daily";
import type { Card } from "../dialogStack";
import { h, spoken } from "../dom";
import { icon, modeIcon } from "../icons";
import { matchesWon } from "../versus";
import { campaignBest, campaignScores, levelBest } from "./levelScores";

/** Each mode's best score, and the kept games of the one that is picked. It returns what draws the card, as the pick outlives each drawing. */
export function scoresCard(ui: Context): () => Card {
	const { engine, dialogs } = ui;
	let pick = engine.hud.mode;
	return () => {
		const modes = offeredModes(engine);
		const picked = modes.find(({ name }) => name === pick) ?? (modes[0] as ModeInfo);
		const { text } = ui;
		const { streak } = engine.hud.today;
		const tab = (mode: ModeInfo): HTMLElement => {
			const [first] = engine.ask.finished(mode.name);
			const figure = mode.name === "versus" ? matchesWon(ui) : first?.best && first.score;
			return button(
				`scores-${mode.name}`,
				{ class: "key tile", "aria-pressed": String(mode === picked) },
				() => {
					pick = mode.name;
					dialogs.refresh();
				},
				modeIcon(mode.name),
				h("span", {}, text.mode(mode.name).name),
				spoken(text.say(mode.name === "versus" ? "wins" : "best")),
				mode.name === "puzzle" ? campaignBest(ui) : h("b", {}, figure ? text.number(figure) : "–"),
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
					levelBest(ui),
					h("div", { class: "bests" }, ...modes.map(tab)),
					kept.some((game) => game.assisted) &&
						h("p", { class: "aside legend" }, icon("hint"), text.say("assisted")),
					picked.dated &&
						streak > 0 &&
						h(
							"div",
							{ class: "chip" },
							icon("flame"),
							h("span", {}, `${text.say("streak")} ${text.number(streak)}`),
						),
				),
				h(
					"div",
					{ class: "half" },
					picked.dated ? todayLine(ui) : h("p", { class: "aside" }, text.mode(picked.name).about),
					kept.length > 0
						? h("div", { class: "kept" }, ...kept.map((game, i) => entry(ui, game, i)))
						: picked.name === "puzzle"
							? campaignScores(ui)
							: h("p", { class: "aside" }, text.say("noScores")),
				),
			],
		};
	};
}

/** A game with a record can be watched; one without is only listed. */
function entry({ text, actions }: Context, game: FinishedGame, index: number): HTMLElement {
	const when = game.earlierRules ? `${text.say("earlierRules")} · ${text.date(game.at)}` : text.date(game.at);
	const words = h(
		"span",
		{},
		game.rival ? h("b", {}, text.rival(game.rival)) : text.number(game.score),
		h("small", {}, when),
	);
	const mark = game.best ? icon("crown") : game.assisted && icon("hint");
	if (game.assisted) words.append(spoken(text.say("assistedMark")));
	if (!game.record) return h("div", { class: "key", "data-assisted": game.assisted }, mark, words);
	return button(
		`watch-${index}`,
		{ class: "key", title: text.say("watch"), "data-assisted": game.assisted },
		() => actions.watch(game.record),
		mark || icon("play"),
		spoken(text.say("watch")),
		words,
	);
}
