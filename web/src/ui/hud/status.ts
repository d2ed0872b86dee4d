/** The score, the coming pieces, the reserve, and what is left of a limited game. */

import { type Context, modeOf, type Widget } from "../context";
import { button } from "../controls";
import { h, set, spoken, whenChanged } from "../dom";
import { icon } from "../icons";
import { lettering } from "../lettering";

/** From here down, a limit is shown as urgent. */
const urgentLeft = 10;

function caption(text: string): HTMLElement {
	return h("span", { class: "caption" }, text);
}

export function score({ text, preferences }: Context): Widget {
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
	const note = h("span", { class: "caption note" });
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
	const showNote = whenChanged((value: string) => note.replaceChildren(value));
	return {
		element: h(
			"div",
			{ class: "score", part: "score" },
			caption(text.say("score")),
			points,
			bestChip,
			rivalChip,
			dateChip,
			note,
		),
		show(hud): void {
			showScore(hud.score);
			showBest(hud.best);
			showNote(hud.unverified ? text.say("unverified") : "");
			showDate(hud.date);
			// There is room for one chip.
			set(bestChip, { hidden: hud.rival !== null || hud.date !== null || hud.best === 0 });
			set(dateChip, { hidden: hud.rival !== null || hud.date === null });
			set(rivalChip, { hidden: !hud.rival, "data-ahead": hud.rival !== null && hud.score > hud.rival.score });
			if (hud.rival) showRival(`${text.number(hud.rival.score)} / ${text.number(hud.rival.final)}`);
		},
	};
}

export function next({ text, pieces }: Context): Widget {
	const slots = [2.1, 1.5, 1.5].map((size) => pieces.create(null, size));
	const row = h("div", { id: "next", role: "img" }, ...slots);
	const painters = slots.map((slot) => whenChanged((tier: number | null) => pieces.paint(slot, tier)));
	return {
		element: h("div", { class: "next", part: "next" }, row, caption(text.say("next"))),
		show(hud): void {
			for (const [i, paint] of painters.entries()) paint(hud.next[i] ?? null);
			set(row, {
				"aria-label": `${text.say("next")}: ${hud.next.flatMap((tier) => (tier === null ? [] : text.tier(tier))).join(", ")}`,
			});
		},
	};
}

export function reserve({ engine, text, pieces }: Context): Widget {
	const piece = pieces.create(null, 2);
	const name = spoken("");
	const element = button(
		"swap",
		{ class: "reserve", part: "button reserve" },
		() => engine.ask.swap(),
		h("span", { class: "bubble" }, piece, icon("swap")),
		caption(text.say("reserve")),
		name,
	);
	const showPiece = whenChanged((tier: number | null) => {
		pieces.paint(piece, tier);
		name.textContent = tier === null ? "" : text.tier(tier);
	});
	return {
		element,
		show(hud): void {
			showPiece(hud.reserve);
			set(element, { hidden: !modeOf(engine)?.reserve, "aria-disabled": !hud.canSwap });
		},
	};
}

export function limit({ engine, text }: Context): Widget {
	const count = h("b", { id: "left" });
	const dial = h("span", { class: "bubble dial" }, count);
	const unit = caption("");
	const element = h("div", { class: "limit", part: "limit" }, dial, unit);
	const showUnit = whenChanged((timed: boolean) =>
		unit.replaceChildren(text.say(timed ? "seconds" : "drops")),
	);
	const showCount = whenChanged((left: number) => count.replaceChildren(text.number(left)));
	const showShare = whenChanged((share: number) => dial.style.setProperty("--share", String(share)));
	return {
		element,
		show(hud): void {
			const left = hud.secondsLeft ?? hud.dropsLeft;
			set(element, { hidden: left === null, "data-urgent": left !== null && left <= urgentLeft });
			if (left === null) return;
			const mode = modeOf(engine);
			showUnit(hud.secondsLeft !== null);
			showCount(left);
			showShare(left / (mode?.seconds || mode?.drops || 1));
		},
	};
}
