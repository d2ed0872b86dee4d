/** The campaign's map, which is fetched when it is first opened. */

import chapterNames from "../../../../game/campaign/chapters.json";
import type { MapLevel } from "../../engine/messages";
import type { Context } from "../context";
import { button } from "../controls";
import type { Card } from "../dialogStack";
import { h, spoken } from "../dom";
import { icon } from "../icons";
import { goalWords, mostStars, ownTitle, stars, starsIn } from "../level";

export { default as styles } from "../../styles/map.css";

/** The piece that stands for each chapter. */
const emblems = [2, 3, 4, 5, 7, 8, 9, 10, 6];

export function mapCard(ui: Context): Card {
	const { engine, text, dialogs } = ui;
	const levels = engine.ask.campaign();
	const won = starsIn(levels);
	const chapters = [...new Set(levels.map(({ chapter }) => chapter))];
	// Once it is laid out. scrollIntoView would move the host's page too.
	if (dialogs.shown !== "map") queueMicrotask(() => scrollToCurrent(dialogs.card));
	return {
		name: "map",
		title: text.mode("puzzle").name,
		mascot: tally(ui, levels),
		followsStorage: true,
		picksGame: true,
		body: chapters.map((number) =>
			chapter(
				ui,
				number,
				levels.filter((level) => level.chapter === number),
				won,
			),
		),
	};
}

function scrollToCurrent(card: HTMLElement): void {
	const current = card.querySelector<HTMLElement>("li:has([aria-current])");
	const top = (current?.closest("section")?.offsetTop ?? 0) + (current?.offsetTop ?? 0);
	card.scrollTop = top - (card.clientHeight - (current?.offsetHeight ?? 0)) / 2;
}

function tally({ text }: Context, levels: MapLevel[]): HTMLElement {
	const [won, all] = [starsIn(levels), mostStars * levels.length];
	return h(
		"span",
		{ class: "tally", role: "img", "aria-label": text.say("starsOf", won, all) },
		icon("star"),
		`${won}/${all}`,
	);
}

function chapter(ui: Context, number: number, levels: MapLevel[], won: number): HTMLElement {
	const { text, pieces, skin } = ui;
	const names: Record<string, string> = chapterNames[number - 1] ?? {};
	const emblem = pieces.mascot(emblems[number - 1] ?? 0);
	const section = h(
		"section",
		{ class: "chapter", "aria-labelledby": `chapter-${number}` },
		h(
			"div",
			{ class: "heading" },
			emblem,
			h("h3", { id: `chapter-${number}` }, names[text.code] ?? names.en),
			tally(ui, levels),
		),
		h("ol", {}, ...levels.map((level) => stop(ui, level, won))),
	);
	// A skin's colours stay as they are.
	if (skin.palettes.length === 0) section.style.setProperty("--chapter", String(number - 1));
	return section;
}

function stop(
	ui: Context,
	{ level, best, needs, current, inPlay, board }: MapLevel,
	won: number,
): HTMLElement {
	const { text, pieces, actions } = ui;
	const locked = won < needs && best.stars === 0 && !current;
	const picture = h("canvas", { "aria-hidden": true });
	pieces.paintBoard(picture, board);
	return h(
		"li",
		{ "data-solved": best.stars > 0 },
		button(
			`level-${level.number}`,
			{ class: "stop", "aria-current": current, "aria-disabled": locked, title: goalWords(text, level) },
			() => actions.playLevel(level.number),
			h(
				"span",
				{ class: "window" },
				picture,
				h("b", { class: "number" }, text.number(level.number)),
				locked && icon("lock"),
				inPlay && h("span", { class: "begun" }, icon("play"), spoken(text.say("unfinished"))),
			),
			locked
				? h(
						"span",
						{ class: "needs", role: "img", "aria-label": text.say("starsNeeded", needs) },
						icon("star"),
						String(needs),
					)
				: stars(text, best.stars),
			h("span", { class: "name" }, ownTitle(text, level)),
		),
	);
}
