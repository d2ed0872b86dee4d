/** What is said of the day's game. */

import { millisToMidnight } from "../engine/index";
import type { Context } from "./context";
import { h } from "./dom";
import { icon } from "./icons";

const moons = ["🌑", "🌘", "🌗", "🌖", "🌕"];
const bars = ["▁", "▂", "▄", "▆", "█"];

/** Today's date, whether its game is done, and the time to the next. */
export function todayLine({ engine, text }: Context): HTMLElement {
	const { date, done } = engine.hud.today;
	const minutes = Math.ceil(millisToMidnight() / 60_000);
	return h(
		"p",
		{ id: "today", class: "aside", "data-done": done },
		h("b", {}, icon(done ? "check" : "daily"), text.say(done ? "dailyDone" : "dailyOpen", text.day(date))),
		text.say("nextDaily", Math.floor(minutes / 60), minutes % 60),
	);
}

/** The streak that belongs with the game on the board: none, unless that is today's. */
export function streakOf({ engine }: Context): number {
	const { date, today } = engine.hud;
	return date === today.date ? today.streak : 0;
}

/** A moon or a bar for each ten drops, fuller the more they scored. It names no piece and links to no record. */
export function dailyText(ui: Context): string {
	const { engine, text } = ui;
	const { mode, seed } = engine.hud;
	const { score, over, assisted } = engine.ask.summary();
	const streak = streakOf(ui);
	return [
		`${text.title} · ${text.mode(mode ?? "").name} ${String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")}`,
		text.say("points", score) + (streak > 1 ? ` · 🔥${streak}` : ""),
		engine.ask
			.pace()
			.map((level) => (ui.skin.branded ? bars : moons)[level])
			.join(""),
		!over && text.say("unfinished"),
		assisted && text.say("assisted"),
		ui.links.page,
	]
		.filter(Boolean)
		.join("\n");
}
