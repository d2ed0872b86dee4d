import type { Hud } from "../../engine/types";
import { type Context, modeOf } from "../context";
import { textButton } from "../controls";
import type { Card } from "../deck";
import { type Child, h, spoken } from "../dom";
import { modesForCard } from "../hud/modes";
import { againFace } from "../hud/tools";
import { lettering } from "../lettering";
import type { Phrase } from "../text";
import { shareCard } from "./share";

export function resultCard(ui: Context): Card {
	const { engine, text, deck, flow } = ui;
	const { hud } = engine;
	const streak = modeOf(engine)?.dated ? engine.profile().streak : 0;
	const fact = (label: Phrase, value: string): HTMLElement =>
		h("div", {}, h("dt", {}, text.say(label)), h("dd", {}, value));
	const note = hud.unverified ? "unverified" : hud.assisted && "assisted";
	return {
		name: "result",
		title: text.say(verdict(hud)),
		guarded: true,
		body: [
			h(
				"div",
				{ class: "half" },
				trophy(ui, hud.largest, hud.score, hud.newBest || verdict(hud) === "won"),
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
			),
			h(
				"div",
				{ class: "half" },
				textButton("again", ...againFace(ui), () => flow.restart(), "primary"),
				h(
					"div",
					{ class: "row tiles" },
					textButton("share", "share", text.say("share"), () => deck.open(() => shareCard(ui)), "tile"),
					modeOf(engine)?.replay &&
						!hud.unverified &&
						textButton("watch", "watch", text.say("watch"), () => flow.watch(engine.record()), "tile"),
					hud.canUndo && textButton("take-back", "undo", text.say("undo"), () => flow.takeBack(), "tile"),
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

function verdict(hud: Hud): Phrase {
	if (hud.rival) return hud.score > hud.rival.final ? "won" : hud.score < hud.rival.final ? "lost" : "tied";
	if (hud.newBest) return "newBest";
	return hud.secondsLeft === 0 || hud.dropsLeft === 0 ? "finished" : "gameOver";
}
