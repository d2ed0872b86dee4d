import type { ModeInfo } from "../../engine/messages";
import { type Context, offeredModes, type Widget } from "../context";
import { button } from "../controls";
import { h, set, spoken, whenChanged } from "../dom";
import { icon, modeIcon } from "../icons";

/** A button for each mode on offer, if there is a choice. The HUD has one such row, and the cards that cover it have another. */
export function modes({ engine, text, actions }: Context, prefix = "mode"): Widget {
	const element = h("div", { class: "modes", part: "modes", role: "group", "aria-label": text.say("mode") });
	const streak = h("span", { class: "streak" });
	const buttonFor = ({ name, dated }: ModeInfo): HTMLElement => {
		const words = text.mode(name);
		return button(
			`${prefix}-${name}`,
			{ title: words.about, part: "button mode" },
			() => actions.switchMode(name),
			modeIcon(name),
			h("span", {}, words.name),
			dated && streak,
		);
	};
	const showOffer = whenChanged((_: string) => {
		element.replaceChildren(...offeredModes(engine).map(buttonFor));
		set(element, { hidden: element.childElementCount < 2 });
	});
	const showStreak = whenChanged((days: number) => {
		set(streak, { hidden: days === 0 });
		streak.replaceChildren(icon("flame"), spoken(text.say("streak")), text.number(days));
	});
	return {
		element,
		show(hud): void {
			showOffer(hud.offered);
			for (const each of element.children)
				set(each, { "aria-pressed": String(each.getAttribute("data-action") === `${prefix}-${hud.mode}`) });
			showStreak(hud.today.streak);
		},
	};
}

/** The row as it stands now, for a card. */
export function modesForCard(ui: Context): HTMLElement {
	const row = modes(ui, "choose");
	row.show(ui.engine.hud);
	return row.element;
}
