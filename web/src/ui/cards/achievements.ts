/** The achievements and the lifetime statistics. */

import type { Achievement, Lifetime, Totals } from "../../engine/messages";
import { badge } from "../badges";
import type { Context } from "../context";
import { button } from "../controls";
import type { Card } from "../dialogStack";
import { type Child, h, spoken } from "../dom";
import { icon } from "../icons";
import { medal } from "../medal";
import type { Phrase } from "../text";
import { fact } from "./resultParts";

export { default as styles } from "../../styles/achievements.css";

const toastMillis = 4000;

/** Those whose goal is a tier. A count of sizes would say nothing of how near it is. */
const tierGoals = /Top$|Giant$/;

/** Grand's largest tier, which several descriptions name. */
const topTier = 10;

function wordsOf({ text }: Context, { name, goal }: Achievement): { name: string; about: string } {
	return text.achievement(name, goal, text.tier(tierGoals.test(name) ? goal : topTier));
}

/** It returns what draws the card, as the pick outlives each drawing. */
export function achievementsCard(ui: Context): () => Card {
	const { engine, dialogs } = ui;
	let pick: string | undefined;
	return () => {
		const { text } = ui;
		const lifetime = engine.ask.lifetime();
		const all = lifetime.achievements;
		const picked = all.find(({ name }) => name === pick) ?? all.reduce((a, b) => (b.at > a.at ? b : a));
		const entry = (a: Achievement): HTMLElement => {
			const { name } = wordsOf(ui, a);
			return button(
				`achievement-${a.name}`,
				{ title: name, "aria-current": a === picked, "aria-describedby": a === picked && "achievement" },
				() => {
					pick = a.name;
					dialogs.refresh();
				},
				badge(a.name, a.mode, a.at > 0),
				spoken(`${name}: ${text.say(a.at > 0 ? "earned" : "notEarned")}`),
			);
		};
		return {
			name: "achievements",
			mascot: ui.pieces.mascot(8),
			title: text.say("achievements"),
			followsStorage: true,
			body: [
				h(
					"div",
					{ class: "half" },
					h("h3", {}, text.say("earnedOf", all.filter(({ at }) => at > 0).length, all.length)),
					h("div", { class: "rosettes" }, ...all.map(entry)),
					details(ui, picked),
				),
				h("div", { class: "half" }, h("h3", {}, text.say("statistics")), ...statistics(ui, lifetime)),
			],
		};
	};
}

function details(ui: Context, a: Achievement): HTMLElement {
	const { text } = ui;
	const { name, about } = wordsOf(ui, a);
	const counted = a.goal > 1 && !tierGoals.test(a.name);
	const state = h(
		"small",
		{ class: "state", "data-counted": counted && a.at === 0 },
		a.at > 0
			? `${text.say("earned")} · ${text.date(a.at)}`
			: counted
				? `${text.number(a.progress)} / ${text.number(a.goal)}`
				: text.say("notEarned"),
	);
	state.style.setProperty("--share", String(a.progress / a.goal));
	return h(
		"div",
		{ id: "achievement", "aria-live": "polite" },
		badge(a.name, a.mode, a.at > 0),
		h("div", {}, h("b", {}, name), h("small", {}, about), state),
	);
}

const columns: [Phrase, "games" | "drops" | "merges"][] = [
	["gamesPlayed", "games"],
	["dropsInAll", "drops"],
	["merges", "merges"],
];

function statistics({ text }: Context, { modes, medals, longestStreak }: Lifetime): Child[] {
	const played = modes.filter(({ games }) => games > 0);
	if (played.length === 0) return [h("p", { class: "aside" }, text.say("noStatistics"))];
	const short = new Intl.NumberFormat(text.code, { notation: "compact", maximumSignificantDigits: 3 });
	const total = (of: Totals[], key: Exclude<keyof Totals, "mode">): string => {
		const sum = of.reduce((sum, totals) => sum + totals[key], 0);
		return sum < 1e6 ? text.number(sum) : short.format(sum);
	};
	const row = (name: string, of: Totals[]): HTMLElement =>
		h("tr", {}, h("th", { scope: "row" }, name), ...columns.map(([, key]) => h("td", {}, total(of, key))));
	// A pour's chains and sizes are of another scale.
	const aimed = played.filter(({ mode }) => mode !== "avalanche");
	const most = (key: "chain" | "largest"): number => Math.max(...aimed.map((totals) => totals[key]));
	return [
		h(
			"table",
			{ id: "totals" },
			h(
				"thead",
				{},
				h("tr", {}, h("td"), ...columns.map(([label]) => h("th", { scope: "col" }, text.say(label)))),
			),
			h("tbody", {}, ...played.map((totals) => row(text.mode(totals.mode).name, [totals]))),
			played.length > 1 && h("tfoot", {}, row(text.say("total"), played)),
		),
		h(
			"dl",
			{},
			fact(text.say("pointsInAll"), total(played, "points")),
			aimed.length > 0 && fact(text.say("largest"), text.tier(most("largest"))),
			aimed.length > 0 && fact(text.say("chain"), `×${most("chain")}`),
		),
		played.some(({ mode }) => mode === "daily") &&
			h(
				"div",
				{ class: "medals" },
				...medals.map((count, i) => h("span", {}, medal(text, i + 1), text.number(count))).reverse(),
				h(
					"span",
					{ title: text.say("longestStreak") },
					icon("flame"),
					spoken(text.say("longestStreak")),
					text.number(longestStreak),
				),
			),
	];
}

/** Tells of an achievement, along with any that has been earned a moment before. */
export function toast(ui: Context, earned: string): void {
	const { engine, text, notices } = ui;
	const a = engine.ask.lifetime().achievements.find(({ name }) => name === earned);
	if (!a) return;
	const { name, about } = wordsOf(ui, a);
	const words = h("span", {}, spoken(text.say("earned")), h("b", {}, name), h("small", {}, about));
	notices.confirm(
		h(
			"span",
			{},
			...notices.element.querySelectorAll(".earned"),
			h("span", { class: "earned" }, badge(a.name, a.mode, true), words),
		),
		toastMillis,
	);
}
