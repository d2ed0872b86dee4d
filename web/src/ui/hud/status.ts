/** The score, the coming pieces, the reserve, and what is left of a limited game. */

import { type Context, modeOf, type Widget } from "../context";
import { button } from "../controls";
import { attemptNote, parChip } from "../daily";
import { h, set, spoken, whenChanged } from "../dom";
import { icon } from "../icons";
import { lettering } from "../lettering";
import { coming } from "./coming";

/** From here down, a limit is shown as urgent, but only in its last quarter. */
const urgentLeft = 10;

function caption(text: string): HTMLElement {
	return h("span", { class: "caption" }, text);
}

export function score(ui: Context): Widget {
	const { text, preferences } = ui;
	const [par, attempt] = [parChip(ui), attemptNote(ui)];
	const points = h("div", { id: "score" });
	const best = h("span", { id: "best" });
	const rival = h("span", { id: "rival" });
	const bestChip = h(
		"div",
		{ class: "chip", title: text.say("best") },
		icon("crown"),
		spoken(text.say("best")),
		best,
	);
	const rivalChip = h(
		"div",
		{ class: "chip rival", title: text.say("rival") },
		icon("flag"),
		spoken(text.say("rival")),
		rival,
	);
	const date = h("span", { id: "date" });
	const dateChip = h("div", { class: "chip date" }, icon("daily"), date);
	const showDate = whenChanged((day: number | null) =>
		date.replaceChildren(day === null ? "" : text.day(day)),
	);
	const note = h("span", { id: "mark", class: "caption note" });
	let bump: Animation | undefined;
	let last = Number.POSITIVE_INFINITY;
	const showScore = whenChanged((value: number) => {
		points.replaceChildren(lettering(String(value)), spoken(text.number(value)));
		if (value > last && !preferences.look.reducedMotion && bump?.playState !== "running") {
			bump = points.animate({ scale: [1, 1.18, 1] }, 220);
		}
		last = value;
	});
	const showBest = whenChanged((value: number) => best.replaceChildren(text.number(value)));
	const showRival = whenChanged((value: string) => rival.replaceChildren(value));
	const showNote = whenChanged((mark: "unverified" | "assistedMark" | undefined) => {
		note.replaceChildren(...(mark ? [icon("hint"), h("span", {}, text.say(mark))] : []));
		set(note, { title: mark && text.say(mark === "unverified" ? mark : "assisted") });
	});
	return {
		element: h(
			"div",
			{ class: "score", part: "score" },
			caption(text.say("score")),
			points,
			h("div", { class: "chips" }, bestChip, rivalChip, dateChip, par.element, attempt.element, note),
		),
		show(hud): void {
			showScore(hud.score);
			showBest(hud.best);
			const assisted = hud.assisted && hud.mode !== null && !hud.autoplay;
			showNote(hud.unverified ? "unverified" : assisted ? "assistedMark" : undefined);
			showDate(hud.date);
			par.show(hud);
			attempt.show(hud);
			// There is room for one chip.
			set(bestChip, { hidden: hud.rival !== null || hud.date !== null || hud.best === 0 });
			set(dateChip, { hidden: hud.rival !== null || hud.date === null });
			set(rivalChip, { hidden: !hud.rival, "data-ahead": hud.rival !== null && hud.score > hud.rival.score });
			if (hud.rival) showRival(`${text.number(hud.rival.score)} / ${text.number(hud.rival.final)}`);
		},
	};
}

export function next(ui: Context): Widget {
	const { text } = ui;
	const places = ui.engine.hud.next.map(() => coming(ui));
	const row = h("div", { id: "next", role: "img" }, ...places.map(({ element }) => element));
	return {
		element: h("div", { class: "next", part: "next" }, row, caption(text.say("next"))),
		show(hud): void {
			for (const [i, place] of places.entries()) place.show(hud.next[i] ?? null);
			set(row, {
				"aria-label": `${text.say("next")}: ${hud.next.flatMap((tier) => (tier === null ? [] : text.tier(tier))).join(", ")}`,
			});
		},
	};
}

export function reserve(ui: Context): Widget {
	const { engine, text } = ui;
	const piece = coming(ui);
	const name = spoken("");
	const element = button(
		"swap",
		{ class: "reserve", part: "button reserve" },
		() => engine.ask.swap(null),
		h("span", { class: "bubble" }, piece.element, icon("swap")),
		caption(text.say("reserve")),
		name,
	);
	const showName = whenChanged((tier: number | null) => {
		name.textContent = tier === null ? "" : text.tier(tier);
	});
	return {
		element,
		show(hud): void {
			piece.show(hud.reserve);
			showName(hud.reserve);
			set(element, { hidden: !hud.aids.reserve, "aria-disabled": !hud.canSwap });
		},
	};
}

export function limit({ engine, text }: Context): Widget {
	const count = h("b", { id: "left" });
	const drops = h("small", { title: text.say("drops") });
	const dial = h("span", { class: "bubble dial" }, count, drops);
	const unit = caption("");
	const element = h("div", { class: "limit", part: "limit" }, dial, unit);
	const showUnit = whenChanged((timed: boolean) =>
		unit.replaceChildren(text.say(timed ? "seconds" : "drops")),
	);
	const showCount = whenChanged((left: number) => count.replaceChildren(text.number(left)));
	const showDrops = whenChanged((left: number | null) => {
		set(drops, { hidden: left === null });
		drops.replaceChildren(spoken(text.say("drops")), `×${left}`);
	});
	const showShare = whenChanged((share: number) => dial.style.setProperty("--share", String(share)));
	return {
		element,
		show(hud): void {
			const left = hud.secondsLeft ?? hud.dropsLeft;
			const limits = hud.level ?? modeOf(engine);
			const all = limits?.seconds || limits?.drops || 1;
			set(element, {
				hidden: left === null,
				"data-urgent": left !== null && left <= Math.min(urgentLeft, all / 4),
			});
			if (left === null) return;
			showDrops(hud.level?.seconds ? hud.dropsLeft : null);
			showUnit(hud.secondsLeft !== null);
			showCount(left);
			showShare(left / all);
		},
	};
}
