import type { RecordInfo } from "../../engine/messages";
import { type Context, canRace } from "../context";
import { textButton } from "../controls";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { goalWords, levelName, stars } from "../level";
import { modePicture } from "../modePicture";
import { trophy } from "./resultParts";

/** What someone's link holds. The score is the one that replaying it gave. */
export function challengeCard(ui: Context, link: string, info: RecordInfo): Card {
	const { text, actions } = ui;
	const playable = canRace(ui.engine, info.mode);
	const { level } = info;
	const name = level ? levelName(text, level) : text.mode(info.mode).name;
	const isMatch = info.mode === "versus";
	const choices = info.verified
		? [
				playable &&
					textButton("challenge", "flag", text.say("accept"), () => actions.challenge(link), "primary"),
				textButton("watch", "watch", text.say("watch"), () => actions.watch(link), playable ? "" : "primary"),
			]
		: [textButton("open", "play", text.say("openBoard"), () => actions.watch(link), "primary")];
	return {
		name: "challenge",
		title: isMatch ? text.mode(info.mode).name : text.say(info.over ? "challenge" : "unfinished"),
		body: [
			h(
				"div",
				{ class: "half" },
				isMatch
					? h("div", { class: "trophy" }, modePicture(ui.pieces, info.mode, 4))
					: level?.goal
						? h(
								"div",
								{ class: "level-result" },
								h("div", { class: "burst" }, stars(text, info.stars)),
								goalWords(text, level),
							)
						: trophy(ui, info.largest, info.score, info.verified),
				h(
					"p",
					{ class: level && "level-name" },
					isMatch ? text.say("sharedMatch") : text.say("summary", name, info.drops),
				),
				h(
					"p",
					{ class: "aside" },
					info.verified
						? text.say(info.assisted ? "assisted" : "verified")
						: text.fault("record-other-rules"),
				),
			),
			h("div", { class: "half" }, ...choices, h("p", { class: "aside" }, text.say("ownIsSafe"))),
		],
	};
}
