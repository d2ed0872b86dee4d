import type { Context } from "../ui/context";
import { button } from "../ui/controls";
import { h, set, spoken, whenChanged } from "../ui/dom";
import { coming } from "../ui/hud/coming";
import { icon } from "../ui/icons";
import { lettering } from "../ui/lettering";
import { emblem, nameOf, type Part, pips, sideOf } from "./sides";

/** One side's name, rounds, score, coming pieces and reserve. */
export function panel(ui: Context, seat: number): Part & { element: HTMLElement } {
	const { engine, text } = ui;
	const name = h("b", {});
	const rounds = h("span", { class: "rounds" });
	const points = h("span", { class: "points" });
	const places = engine.hud.next.map(() => coming(ui));
	const next = h("div", { class: "coming", role: "img" }, ...places.map(({ element }) => element));
	const kept = coming(ui);
	const reserve = button(
		`swap-${seat}`,
		{ class: "reserve", part: "button reserve" },
		() => engine.ask.swap(seat),
		h("span", { class: "bubble" }, kept.element, icon("swap")),
	);
	const element = h(
		"div",
		{ class: "panel", part: "side", role: "group", "data-seat": seat },
		h("div", { class: "who" }, emblem(seat), name),
		rounds,
		h("div", { class: "tally" }, icon("crown"), points),
		next,
		reserve,
	);
	const showName = whenChanged((words: string) => name.replaceChildren(words));
	const showScore = whenChanged((score: number) =>
		points.replaceChildren(lettering(String(score)), spoken(text.say("points", score))),
	);
	const showWins = whenChanged((wins: number) =>
		rounds.replaceChildren(pips(ui, wins, engine.hud.versus?.toWin ?? 0)),
	);
	const names = (...tiers: (number | null)[]): string =>
		tiers.flatMap((tier) => (tier === null ? [] : text.tier(tier))).join(", ");
	return {
		element,
		show(versus, hud): void {
			const side = sideOf(versus, seat);
			const isOwn = hud.played && (versus.shared || seat === versus.mine);
			showName(nameOf(ui, seat));
			showScore(side.score);
			showWins(side.wins);
			for (const [i, place] of places.entries()) place.show(side.next[i] ?? null);
			kept.show(side.reserve);
			set(next, { "aria-label": `${text.say("next")}: ${names(...side.next)}` });
			set(reserve, {
				hidden: !hud.aids.reserve,
				"aria-disabled": !isOwn || !side.canSwap,
				"aria-label": `${text.say("reserve")} ${names(side.reserve)}`,
				title: text.say("reserve"),
			});
			set(element, {
				"aria-label": name.textContent,
				"data-first": seat === versus.mine,
				"data-shared": versus.shared,
				"data-leads": side.score > sideOf(versus, 1 - seat).score,
			});
		},
	};
}
