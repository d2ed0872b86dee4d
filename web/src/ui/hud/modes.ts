import { type Context, offeredModes, type Widget } from "../context";
import { button, textButton } from "../controls";
import { type Child, h, set, spoken, whenChanged } from "../dom";
import { icon } from "../icons";
import { modePicture } from "../modePicture";

/** The mode on the board, on a button that opens the picker if there is a choice. */
export function modes({ text, actions, pieces }: Context): Widget {
	const element = button(
		"modes",
		{ class: "key modes", part: "button modes", title: text.say("switch"), "aria-haspopup": "dialog" },
		() => actions.pickMode(),
	);
	const showMode = whenChanged((mode: string | null) =>
		element.replaceChildren(
			modePicture(pieces, mode ?? "", 4),
			spoken(`${text.say("switch")}: `),
			h("span", { id: "mode" }, mode ? text.mode(mode).name : text.say("modes")),
			icon("more"),
		),
	);
	return {
		element,
		show(hud): void {
			showMode(hud.mode);
			set(element, { hidden: !hud.offered.includes(" ") });
		},
	};
}

/** The same for a card, which covers the HUD's. */
export function modesButton({ engine, text, actions }: Context, kind: "" | "tile"): Child {
	if (offeredModes(engine).length < 2) return false;
	const element = textButton("choose-mode", "modes", text.say("modes"), () => actions.pickMode(), kind);
	set(element, { part: "button modes" });
	return element;
}
