import type { Context } from "../context";
import { textButton } from "../controls";
import type { Card } from "../deck";
import { h } from "../dom";
import { modesForCard } from "../hud/modes";
import { challengeButton } from "../hud/replay";
import { gamesCard } from "./games";
import { helpCard } from "./help";
import { settingsCard } from "./settings";
import { shareCard } from "./share";

export function menuCard(ui: Context): Card {
	const { engine, text, deck, flow } = ui;
	const { hud } = engine;
	const ended = hud.over && !hud.replay && !hud.autoplay;
	return {
		name: "menu",
		mascot: ui.pieces.mascot(2),
		title: text.say(ended ? "menu" : "paused"),
		body: [
			ended
				? textButton("result", "crown", text.say("result"), () => flow.showResult(), "primary")
				: textButton("resume", "play", text.say("resume"), () => flow.setPaused(false), "primary"),
			hud.replay && challengeButton(ui, "menu-challenge"),
			h(
				"div",
				{ class: "row" },
				flow.canRestart && textButton("restart", "restart", text.say("newGame"), () => flow.restart()),
				hud.guest && textButton("home", "back", text.say("myGame"), () => flow.goHome()),
			),
			h(
				"div",
				{ class: "row tiles" },
				textButton("games", "trophy", text.say("games"), () => deck.open(gamesCard(ui)), "tile"),
				hud.mode &&
					textButton("share", "share", text.say("share"), () => deck.open(() => shareCard(ui)), "tile"),
				textButton(
					"settings",
					"settings",
					text.say("settings"),
					() => deck.open(() => settingsCard(ui)),
					"tile",
				),
				textButton("help", "help", text.say("help"), () => deck.open(() => helpCard(ui)), "tile"),
			),
			modesForCard(ui),
		],
	};
}
