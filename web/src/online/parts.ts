/** What several of the rankings' cards show. */

import type { Ranking } from "../engine/messages";
import type { Context } from "../ui/context";
import { type Child, h } from "../ui/dom";

/** Beyond this the server does not count. */
const lastRank = 10_000;

export function rankText({ text }: Context, rank: number | null): string {
	return rank === null ? `${text.number(lastRank)}+` : text.number(rank);
}

/** A name is anybody's text, in any direction of writing. */
export function nameOf(name: string): HTMLElement {
	return h("bdi", { class: "who", translate: "no" }, name);
}

export function timeText({ text }: Context, time: string | number): string {
	return new Date(time).toLocaleString(text.code, {
		month: "short",
		day: "numeric",
		hour: "numeric",
		minute: "2-digit",
	});
}

export function rankingOf({ engine, text }: Context, board: string): Ranking | undefined {
	return engine.ask.rankings(text.code).find((ranking) => ranking.board === board);
}

/** What a board is called, even one that this page no longer has. */
export function boardText(ui: Context, board: string): string {
	const { text } = ui;
	const [mode = "", date] = board.split("-");
	if (mode === "level") return rankingOf(ui, board)?.title || text.say("contest");
	return text.mode(mode).name + (date ? ` · ${text.day(Number(date))}` : "");
}

export function claimCode({ text }: Context, claim: string): HTMLElement {
	return h("span", { class: "claim" }, h("small", {}, text.say("claimCode")), " ", h("code", {}, claim));
}

/** A piece with a few words under it, for a card that has nothing else to show. */
export function message({ pieces }: Context, tier: number, words: string, ...more: Child[]): HTMLElement {
	return h(
		"div",
		{ class: "ranking-message" },
		pieces.create(tier, 3.6),
		h("p", { role: "status" }, words),
		...more,
	);
}

/** What is typed into a field is no shortcut of the host's. Keys that pick a word in an input method are no commands. */
export function keepKeys(field: HTMLInputElement, enter: () => void): void {
	field.addEventListener("keydown", (event) => {
		const composing = event.isComposing || event.keyCode === 229;
		if (composing || !/^(Escape|Tab|Arrow)/.test(event.key)) event.stopPropagation();
		if (event.key !== "Enter" || composing) return;
		// It would go on to press a button of the card that follows.
		event.preventDefault();
		enter();
	});
}
