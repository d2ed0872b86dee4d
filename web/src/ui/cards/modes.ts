import type { ModeInfo } from "../../engine/messages";
import { type Context, offeredModes } from "../context";
import { button } from "../controls";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { modePicture } from "../modePicture";
import { modeProgress } from "../modeProgress";

/** The picker: each mode on offer with its picture, its line and the player's progress. */
export function modesCard(ui: Context): Card {
	const { engine, text, actions, pieces } = ui;
	const entry = (mode: ModeInfo): HTMLElement => {
		const { name, about } = text.mode(mode.name);
		return button(
			`mode-${mode.name}`,
			{ class: "key mode", part: "button mode", "aria-current": mode.name === engine.hud.mode },
			() => actions.switchMode(mode.name),
			modePicture(pieces, mode.name, 4),
			h(
				"div",
				{},
				h("b", {}, name),
				...modeProgress.map((progress) => progress(ui, mode)),
				h("small", {}, about),
			),
		);
	};
	return {
		name: "modes",
		title: text.say("modes"),
		followsStorage: true,
		picksGame: true,
		body: [h("div", { class: "mode-list", part: "modes" }, ...offeredModes(engine).map(entry))],
	};
}
