import type { Context, Widget } from "../context";
import { button } from "../controls";
import { h, set, spoken, whenChanged } from "../dom";
import { icon } from "../icons";

/** A button for each mode. The HUD has one such row, and the cards that cover it have another. */
export function modes({ engine, text, flow }: Context, prefix = "mode"): Widget {
	const streak = h("span", { class: "streak" });
	const buttons = engine.modes.map(({ name, dated }) => {
		const words = text.mode(name);
		return button(
			`${prefix}-${name}`,
			{ title: words.about, part: "button mode" },
			() => flow.switchMode(name),
			icon(name),
			h("span", {}, words.name),
			dated && streak,
		);
	});
	// The streak can only change when a game ends or a file is imported, and reading it touches storage.
	const showStreak = whenChanged((_: string) => {
		const days = engine.profile().streak;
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
			showStreak(`${hud.over} ${hud.paused}`);
		},
	};
}

/** The row as it stands now, for a card. */
export function modesForCard(ui: Context): HTMLElement {
	const row = modes(ui, "choose");
	row.show(ui.engine.hud);
	return row.element;
}
