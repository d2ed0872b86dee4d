/** The ways to the achievements, whose screen and badges load on use. */

import type { Context } from "./context";
import { textButton } from "./controls";
import { onUse, openOnArrival } from "./onUse";

const load = (ui: Context): Promise<typeof import("./cards/achievements")> =>
	onUse(ui, import("./cards/achievements"));

export function achievementsButton(ui: Context): HTMLElement {
	return textButton("achievements", "rosette", ui.text.say("achievements"), () =>
		openOnArrival(ui, load(ui), (file) => file.achievementsCard(ui)),
	);
}

/** An achievement is kept whether or not it is told, so a failed download need not disturb the game. */
export function tellEarned(ui: Context, name: string): void {
	load(ui).then(
		(file) => file.toast(ui, name),
		() => undefined,
	);
}
