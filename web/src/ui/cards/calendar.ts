/** A month of Dailies, from which any day up to today can be played. */

import type { Day } from "../../engine/messages";
import type { Context } from "../context";
import { button, iconButton, textButton } from "../controls";
import { dailyName, dailyText, firstDate, hasResult, isoDate } from "../dailyText";
import type { Card } from "../dialogStack";
import { type Child, h, set, spoken } from "../dom";
import { icon } from "../icons";
import { medal, medalTrack } from "../medal";
import { fact } from "./resultParts";

export { default as styles } from "../../styles/calendar.css";

/** The date of a day in the month of another, or in one so many months later. Day 0 is the last of the month before. */
function dateIn(date: number, months: number, day: number): number {
	const time = new Date(isoDate(date));
	time.setUTCMonth(time.getUTCMonth() + months, day);
	return Number(time.toISOString().slice(0, 10).replaceAll("-", ""));
}

function format({ text }: Context, date: number, options: Intl.DateTimeFormatOptions): string {
	return new Date(isoDate(date)).toLocaleDateString(text.code, { ...options, timeZone: "UTC" });
}

/** It returns what draws the card, as the pick outlives each drawing. */
export function calendarCard(ui: Context): () => Card {
	const { engine, dialogs } = ui;
	let pick = engine.hud.date ?? engine.hud.today.date;
	const choose = (date: number): void => {
		pick = date;
		dialogs.refresh();
	};
	return () => {
		const today = engine.hud.today.date;
		const earliest = Math.min(firstDate, today);
		pick = Math.min(Math.max(pick, earliest), today);
		const turn = (action: "earlier" | "later", to: number): HTMLElement => {
			const arrow = iconButton(action, "back", ui.text.say(`${action}Month`), () => choose(to));
			set(arrow, { "aria-disabled": to < earliest || to > today });
			return arrow;
		};
		const dates = Array.from({ length: dateIn(pick, 1, 0) % 100 }, (_, i) => dateIn(pick, 0, i + 1));
		const days = dates.map((date) => (earliest <= date && date <= today ? engine.ask.day(date) : undefined));
		if (days.some((day) => day && day.attempts > 0 && day.targets.at(-1) === 0)) {
			engine.ask.waitForPars().then(
				() => dialogs.shown === "calendar" && dialogs.refresh(),
				() => undefined,
			);
		}
		const cells = dates.map((date, i) => {
			const day = days[i];
			if (!day) return h("span", { "aria-hidden": true, "data-day": i + 1 });
			return button(
				`day-${date}`,
				{
					"aria-pressed": String(date === pick),
					"aria-current": date === today && "date",
					"data-done": day.done,
				},
				() => choose(date),
				spoken(format(ui, date, { month: "long" })),
				h("span", {}, String(i + 1)),
				markOf(ui, day),
			);
		});
		// Weeks begin on Monday.
		const before = (new Date(isoDate(dateIn(pick, 0, 1))).getUTCDay() + 6) % 7;
		cells[0]?.style.setProperty("grid-column", String(before + 1));
		const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) =>
			h("small", { "aria-hidden": true }, format(ui, dateIn(pick, 0, day - before), { weekday: "narrow" })),
		);
		return {
			name: "calendar",
			mascot: ui.pieces.mascot(2),
			title: ui.text.say("calendar"),
			followsStorage: true,
			picksGame: true,
			body: [
				h(
					"div",
					{ class: "half" },
					h(
						"div",
						{ class: "month" },
						turn("earlier", dateIn(pick, 0, 0)),
						h("h3", { "aria-live": "polite" }, format(ui, pick, { month: "long", year: "numeric" })),
						turn("later", dateIn(pick, 1, 1)),
					),
					h("div", { class: "days" }, ...weekdays, ...cells),
				),
				h("div", { id: "day", class: "half" }, ...details(ui, pick)),
			],
		};
	};
}

function markOf({ text }: Context, day: Day): Child {
	if (day.medal > 0) return medal(text, day.medal);
	const [name, label] = day.ended ? (["check", "noMedal"] as const) : (["play", "unfinished"] as const);
	return day.attempts > 0 && h("span", { class: "mark" }, icon(name), spoken(text.say(label)));
}

function details(ui: Context, date: number): Child[] {
	const { engine, text, actions, notices } = ui;
	const day = engine.ask.day(date);
	const { attempts, score, best, assisted, late, targets } = day;
	const waiting = engine.ask
		.unfinished()
		.some((game) => game.date === date && (game.kind === "own" || game.kind === "earlier"));
	const past = date !== engine.hud.today.date;
	const known = hasResult(day);
	const marks = [text.day(date), assisted && text.say("assistedMark"), late && text.say("playedLate")];
	const copy = (): Promise<void> => {
		const words = dailyText(ui, date, day);
		// Plain HTTP and most frames have no clipboard, and a warning's text can be selected.
		return Promise.resolve()
			.then(() => navigator.clipboard.writeText(words))
			.then(
				() => notices.confirm(text.say("copied")),
				() => notices.warn(words, "", text.say("close")),
			);
	};
	return [
		h("h3", {}, dailyName(text, date), h("small", {}, marks.filter(Boolean).join(" · "))),
		known
			? h(
					"dl",
					{},
					fact(text.say("firstAttempt"), day.medal > 0 && medal(text, day.medal), text.number(score)),
					fact(text.say("par"), targets.at(-1) ? text.number(targets.at(-1) ?? 0) : "…"),
					attempts > 1 && best > 0 && fact(text.say("bestOf", attempts), text.number(best)),
				)
			: h("p", { class: "aside" }, text.say(past && attempts === 0 ? "aboutLate" : "aboutAttempts")),
		known && !assisted && medalTrack(text, score, targets),
		h(
			"div",
			{ class: "row" },
			textButton(
				"play-day",
				"play",
				waiting ? text.say("resume") : attempts > 0 ? text.say("attempt", attempts + 1) : text.say("play"),
				() => actions.playDay(date),
				"primary",
			),
			known && iconButton("copy-day", "share", text.say("copyResult"), copy),
		),
	];
}
