/** What the HUD and the cards say of the day's game. */

import { millisToMidnight } from "../engine/index";
import type { ModeInfo } from "../engine/messages";
import { fact, type ResultParts } from "./cards/resultParts";
import type { Context, Widget } from "./context";
import { button } from "./controls";
import { hasResult } from "./dailyText";
import { type Child, h, set, spoken, whenChanged } from "./dom";
import { icon } from "./icons";
import { medal, medalName, medalTrack } from "./medal";
import { onUse, openOnArrival } from "./onUse";

/** Today's date, whether its game is done, and the time to the next. It opens the calendar. */
export function todayLine(ui: Context): HTMLElement {
	const { engine, text } = ui;
	const { date, done } = engine.hud.today;
	const minutes = Math.ceil(millisToMidnight() / 60_000);
	return button(
		"calendar",
		{ id: "today", class: "key", title: text.say("calendar"), "data-done": done },
		() => openOnArrival(ui, onUse(ui, import("./cards/calendar")), (file) => file.calendarCard(ui)),
		icon("daily"),
		h(
			"span",
			{},
			spoken(text.say("calendar")),
			h("b", {}, text.say(done ? "dailyDone" : "dailyOpen", text.day(date))),
			h("small", {}, text.say("nextDaily", Math.floor(minutes / 60), minutes % 60)),
		),
		icon("arrow"),
	);
}

/** The score to beat, once that is known. */
export function parChip({ text }: Context): Widget {
	const words = h("span", { id: "par" });
	const element = h("div", { class: "chip par" }, medal(text, 3), words);
	const showPar = whenChanged((par: number) =>
		words.replaceChildren(`${text.say("par")} ${text.number(par)}`),
	);
	return {
		element,
		show({ par, rival, score, drops }): void {
			showPar(par);
			set(element, {
				hidden: par === 0 || rival !== null,
				"data-ahead": score >= par,
				"data-begun": drops > 0,
			});
		},
	};
}

/** Which attempt a later one is, in the place of the mark of an assisted game. */
export function attemptNote({ text }: Context): Widget {
	const element = h("span", { id: "attempt", class: "caption note" });
	const showAttempt = whenChanged((attempt: number) => {
		element.textContent = attempt > 1 ? text.say("attempt", attempt) : "";
	});
	return {
		element,
		show: ({ attempt, assisted, rival }): void => showAttempt(assisted || rival ? 0 : attempt),
	};
}

/** For the picker: today's medal and the score that won it. */
export function todayBadge({ engine, text }: Context, { dated }: ModeInfo): Child {
	const day = dated && engine.ask.day(engine.hud.today.date);
	if (!day || !hasResult(day)) return false;
	const mark = day.medal > 0 ? [medal(text, day.medal)] : [icon("check"), spoken(text.say("firstAttempt"))];
	return h("span", { class: "badge", "data-badge": "today" }, ...mark, text.number(day.score));
}

/** Sets an attempt against the day's par. Only the first has a medal. */
export function dailyResult(ui: Context, parts: ResultParts): void {
	const { engine, text, dialogs } = ui;
	const { date, attempt, score, rival, assisted } = engine.hud;
	if (date === null || attempt === 0) return;
	const day = engine.ask.day(date);
	const par = day.targets.at(-1) ?? 0;
	// A game that was played with no rest has left no time for its par.
	if (par === 0) engine.ask.waitForPars().then(() => dialogs.shown === "result" && dialogs.refresh(), ignore);

	const won = attempt === 1 && !assisted ? day.medal : 0;
	if (won > 0) {
		const burst = (parts.headline as Element).querySelector(".burst");
		burst?.replaceChildren(medal(text, won));
		set(parts.headline as Element, { "data-proud": true });
	}
	if (!rival) {
		if (won > 0) parts.title = medalName(text, won);
		else if (attempt > 1) parts.title = text.say("attempt", attempt);
		parts.facts[0] = fact(text.say("par"), par > 0 ? text.number(par) : "…");
	}
	if ((attempt > 1 || assisted !== day.assisted) && hasResult(day)) {
		parts.facts[1] = fact(
			text.say("firstAttempt"),
			day.medal > 0 && medal(text, day.medal),
			text.number(day.score),
		);
	}
	if (attempt === 1 && !assisted) parts.notes.unshift(medalTrack(text, score, day.targets));
}

/** Nobody waits for a par once the game has been removed from the page. */
function ignore(): void {}
