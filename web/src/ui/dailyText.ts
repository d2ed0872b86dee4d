/** What is written of a day's game, for sharing. A date is a number such as 20270102. */

import type { Day } from "../engine/messages";
import type { Context } from "./context";
import type { Text } from "./text";

/** The day of Daily #1. */
export const firstDate = 20270101;

const millisPerDay = 86_400_000;
const moons = ["🌑", "🌘", "🌗", "🌖", "🌕"];
const bars = ["▁", "▂", "▄", "▆", "█"];
const medals = ["", "🥉 ", "🥈 ", "🥇 "];

/** The date as 2027-01-02, which `Date` takes for the start of that day in UTC. */
export function isoDate(date: number): string {
	return String(date).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/** The mode's name and the day's number. A date before the first has none. */
export function dailyName(text: Text, date: number): string {
	const number = 1 + (Date.parse(isoDate(date)) - Date.parse(isoDate(firstDate))) / millisPerDay;
	return text.mode("daily").name + (number > 0 ? ` #${number}` : "");
}

/** The streak that belongs with a date: none, unless that is today. */
export function streakOn({ engine }: Context, date: number | null): number {
	const { today } = engine.hud;
	return date === today.date ? today.streak : 0;
}

/** Whether the first attempt's score is settled. A release that kept no attempts may have left none. */
export function hasResult(day: Day): boolean {
	return day.ended && day.drops > 0;
}

/** A result against its par, and a moon or a bar for each tenth of it, fuller the more it scored. It names no piece and links to no record. */
export function dailyText(ui: Context, date: number, day: Day, more?: string | false): string {
	const { text } = ui;
	const { score, medal, pace, ended, assisted, late } = day;
	const par = day.targets.at(-1) ?? 0;
	const streak = streakOn(ui, date);
	const line = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" · ");
	return [
		line(text.title, dailyName(text, date), isoDate(date)),
		line(
			medals[medal] + text.say("points", score),
			par > 0 &&
				`${text.say("par")} ${text.number(par)} (${score < par ? "−" : "+"}${text.number(Math.abs(score - par))})`,
			streak > 1 && `🔥${streak}`,
		),
		pace.map((level) => (ui.skin.branded ? bars : moons)[level]).join(""),
		line(
			!ended && text.say("unfinished"),
			assisted && text.say("assistedMark"),
			late && text.say("playedLate"),
		),
		more,
		ui.links.page,
	]
		.filter(Boolean)
		.join("\n");
}

/** The text for the Daily on the board. The first attempt leads it, and a later one follows with its number. */
export function boardText(ui: Context, date: number): string {
	const { engine, text } = ui;
	const { attempt } = engine.hud;
	const day = engine.ask.day(date);
	const { score, over, assisted } = engine.ask.summary();
	const which = attempt > 1 && text.say("attempt", attempt);
	if (!hasResult(day))
		return dailyText(ui, date, { ...day, score, assisted, ended: over, pace: engine.ask.pace() }, which);
	const mark = assisted ? ` · ${text.say("assistedMark")}` : "";
	return dailyText(ui, date, day, which && score > 0 && `${which} · ${text.say("points", score)}${mark}`);
}
