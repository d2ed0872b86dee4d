import type { Context, Widget } from "../context";
import { button } from "../controls";
import { h, set, spoken, whenChanged } from "../dom";
import { icon, modeIcon } from "../icons";

/** A button for each mode. The HUD has one such row, and the cards that cover it have another. */
export function modes({ engine, text, actions }: Context, prefix = "mode"): Widget {
	const streak = h("span", { class: "streak" });
	const buttons = engine.modes.map(({ name, dated }) => {
		const words = text.mode(name);
		return button(
			`${prefix}-${name}`,
			{ title: words.about, part: "button mode" },
			() => actions.switchMode(name),
			modeIcon(name),
			h("span", {}, words.name),
			dated && streak,
		);
	});
	const showStreak = whenChanged((days: number) => {
		set(streak, { hidden: days === 0 });
		streak.replaceChildren(icon("flame"), spoken(text.say("streak")), text.number(days));
	});
	return {
		element: h(
			"div",
			{ class: "modes", part: "modes", role: "group", "aria-label": text.say("mode") },
			...buttons,
		),
		show(hud): void {
			for (const [i, element] of buttons.entries())
				set(element, { "aria-pressed": String(engine.modes[i]?.name === hud.mode) });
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
