import { rankingsButton } from "../../online/online";
import { achievementsButton } from "../achievements";
import { type Context, canRace, isOffered } from "../context";
import { textButton } from "../controls";
import { todayLine } from "../daily";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { modesButton } from "../hud/modes";
import { challengeButton } from "../hud/replay";
import { music } from "../hud/tools";
import { helpCard } from "./help";
import { myGamesCard } from "./myGames";
import { scoresCard } from "./scores";
import { settingsCard } from "./settings";
import { shareCard } from "./share";

export function menuCard(ui: Context): Card {
	const { engine, text, dialogs, actions } = ui;
	const { hud } = engine;
	const ended = hud.verdict !== null;
	const online = hud.room?.stage === "playing";
	const home = hud.away && textButton("home", "back", text.say("myGame"), () => actions.goHome());
	return {
		name: "menu",
		mascot: ui.pieces.mascot(2),
		title: text.say(ended || online ? "menu" : "paused"),
		body: [
			h(
				"div",
				{ class: "half" },
				ended
					? textButton("result", "crown", text.say("result"), () => actions.showResult(), "primary")
					: textButton("resume", "play", text.say("resume"), () => actions.setPaused(false), "primary"),
				online && h("p", { class: "aside" }, text.say("roomGoesOn")),
				hud.replay && canRace(engine, hud.mode) && challengeButton(ui, "menu-challenge"),
				h(
					"div",
					{ class: "row" },
					hud.canRestart
						? textButton("restart", "restart", text.say(hud.level ? "retry" : "newGame"), () =>
								actions.again(),
							)
						: online
							? textButton("resign", "flag", text.say("roomResign"), () => actions.resign())
							: home,
					textButton("my-games", "boxes", text.say("myGames"), () => dialogs.open(() => myGamesCard(ui))),
				),
				hud.canRestart && home,
				rankingsButton(ui),
				hud.versus &&
					isOffered(engine, hud.mode) &&
					textButton("rivals", "versus", text.say("changeRival"), () => actions.chooseRival()),
				hud.mode === "puzzle" &&
					isOffered(engine, hud.mode) &&
					textButton("map", "map", text.say("map"), () => actions.openMap()),
				h(
					"div",
					{ class: "row tiles" },
					textButton("games", "trophy", text.say("scores"), () => dialogs.open(scoresCard(ui)), "tile"),
					hud.mode &&
						textButton("share", "share", text.say("share"), () => dialogs.open(() => shareCard(ui)), "tile"),
					textButton(
						"settings",
						"settings",
						text.say("settings"),
						() => dialogs.open(() => settingsCard(ui)),
						"tile",
					),
					textButton("help", "help", text.say("help"), () => dialogs.open(() => helpCard(ui)), "tile"),
				),
			),
			h(
				"div",
				{ class: "half" },
				h("div", { class: "row" }, modesButton(ui, ""), music(ui, "menu-music", true).element),
				achievementsButton(ui),
				hud.date !== null && todayLine(ui),
			),
		],
	};
}
