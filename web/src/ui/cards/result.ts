import type { Context } from "../context";
import { textButton } from "../controls";
import { streakOf, todayLine } from "../daily";
import type { Card } from "../dialogStack";
import { type Child, h, spoken } from "../dom";
import { modesForCard } from "../hud/modes";
import { againFace } from "../hud/tools";
import { lettering } from "../lettering";
import type { Phrase } from "../text";
import { shareCard } from "./share";

export function resultCard(ui: Context): Card {
	const { engine, text, dialogs, actions } = ui;
	const { hud } = engine;
	const streak = streakOf(ui);
	const fact = (label: Phrase, value: string): HTMLElement =>
		h("div", {}, h("dt", {}, text.say(label)), h("dd", {}, value));
	const note = hud.unverified ? "unverified" : hud.assisted && "assisted";
	return {
		name: "result",
		title: text.say(hud.verdict ?? "gameOver"),
		guarded: true,
		body: [
			h(
				"div",
				{ class: "half" },
				trophy(ui, hud.largest, hud.score, hud.verdict === "newBest" || hud.verdict === "won"),
				h(
					"dl",
					{},
					hud.rival
						? fact("rival", text.number(hud.rival.final))
						: fact("best", hud.best > 0 ? text.number(hud.best) : "–"),
					fact("largest", hud.largest < 0 ? "–" : text.tier(hud.largest)),
					fact("chain", `×${hud.longestChain}`),
					streak > 0 && fact("streak", text.number(streak)),
				),
				note && h("p", { class: "aside" }, text.say(note)),
				hud.date !== null && todayLine(ui),
			),
			h(
				"div",
				{ class: "half" },
				textButton("again", ...againFace(ui), () => actions.again(), "primary"),
				h("slot", { name: "result" }),
				h(
					"div",
					{ class: "row tiles" },
					textButton("share", "share", text.say("share"), () => dialogs.open(() => shareCard(ui)), "tile"),
					hud.canWatch &&
						textButton("watch", "watch", text.say("watch"), () => actions.watch(engine.ask.record()), "tile"),
					hud.canUndo &&
						textButton("take-back", "undo", text.say("undo"), () => engine.ask.takeBack(), "tile"),
				),
				modesForCard(ui),
			),
		],
	};
}

/** A game's largest piece in a burst of light, beside its score. */
export function trophy({ pieces, text }: Context, largest: number, score: number, proud: boolean): Child {
	return h(
		"div",
		{ class: "trophy", "data-proud": proud },
		h("div", { class: "burst" }, pieces.create(Math.max(0, largest), 4.4)),
		h("div", { id: "final" }, lettering(String(score)), spoken(text.say("points", score))),
	);
}
