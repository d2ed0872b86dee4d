/** A level's goal: in the score's place while it is played, and over the board as it begins. */

import type { Level, Standing } from "../../engine/messages";
import type { Context, Widget } from "../context";
import { type Child, h, present, set, spoken, whenChanged } from "../dom";
import { icon } from "../icons";
import { lettering } from "../lettering";
import { dropsFor, goalWords, levelName, mostStars, starRule, stars } from "../level";

/** How long the introduction stays, unless the player begins to aim. */
const introMillis = 4000;

/** The piece to make, or the count so far and the one to reach. */
export function goalPicture({ pieces, text }: Context, level: Level, { progress }: Standing): HTMLElement {
	const count = (n: number): HTMLElement => h("span", { class: "count" }, lettering(String(n)));
	const parts: Child[] =
		level.goal === "tier"
			? [icon("flag"), pieces.create(level.target, 2.3), h("b", {}, text.tier(level.target))]
			: [level.goal === "left" && icon("avalanche"), count(progress), icon("arrow"), count(level.target)];
	return h("div", { class: "target", "data-goal": level.goal, "aria-hidden": true }, ...parts);
}

export function goal(ui: Context): Widget {
	const { text, engine } = ui;
	const element = h("div", { id: "goal", class: "score goal", part: "goal" });
	const draw = whenChanged((_: string) => {
		const { level, standing, rival } = engine.hud;
		if (!level) return;
		const most = dropsFor(level, standing.stars);
		const now = level.goal === "left" ? text.say("onTheBoard", standing.progress) : "";
		element.replaceChildren(
			...present([
				h("span", { class: "caption" }, levelName(text, level)),
				goalPicture(ui, level, standing),
				h("span", { class: "words" }, goalWords(text, level)),
				spoken(level.goal === "score" ? text.say("points", standing.progress) : now),
				h(
					"div",
					{ class: "chip", title: most > 0 && text.say("dropsMade", `≤ ${most}`) },
					stars(text, standing.stars),
					most > 0 && spoken(text.say("dropsUsed")),
					most > 0 && `${engine.hud.drops}/${most}`,
					rival &&
						h("span", { class: "rival" }, icon("flag"), spoken(text.say("rival")), text.number(rival.final)),
				),
			]),
		);
	});
	return {
		element,
		show({ level, standing, drops, rival }): void {
			set(element, { hidden: !level?.goal });
			if (level?.goal) draw(JSON.stringify([level, standing, drops, rival?.final]));
		},
	};
}

/** It lets every touch through, and is not shown again for a retry. */
export function intro({ text, engine, canvas }: Context): Widget {
	const element = h("div", { id: "intro", part: "intro", "aria-hidden": true });
	let fade: Animation | undefined;
	// It waits to be seen, since the game may load before it is scrolled to.
	const sight = new IntersectionObserver(
		(entries) => {
			if (!entries.at(-1)?.isIntersecting) return;
			sight.disconnect();
			fade = element.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.9, 1] }, introMillis);
		},
		{ threshold: 0.9 },
	);
	for (const type of ["pointerdown", "keydown"]) canvas.addEventListener(type, () => fade?.cancel());
	const introduce = whenChanged((_: string) => {
		const { level } = engine.hud;
		fade?.cancel();
		sight.disconnect();
		if (!level) return;
		element.replaceChildren(
			...present([
				h("small", {}, levelName(text, level)),
				h("b", {}, goalWords(text, level)),
				starRule(text, level, mostStars),
			]),
		);
		sight.observe(element);
	});
	return {
		element,
		show(hud): void {
			introduce(JSON.stringify(hud.level));
			if (hud.drops > 0) fade?.cancel();
			set(element, { hidden: !hud.level || hud.drops > 0 });
		},
	};
}
