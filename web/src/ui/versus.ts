/** Loads the screens of Versus when a match first needs them. */

import type { EngineError } from "../engine/types";
import type { ResultAddition } from "./cards/resultParts";
import type { Context, Widget } from "./context";
import { h } from "./dom";
import { onUse } from "./onUse";

type Screens = typeof import("../versus/screens");

let loaded: Screens | undefined;

export async function loadVersus(ui: Context): Promise<Screens> {
	loaded = await onUse(ui, import("../versus/screens"));
	return loaded;
}

/** The places of a match's HUD, beside the boards and over them. They fill at the first match. */
export function versus(ui: Context): Widget & { over: HTMLElement } {
	const [element, over] = [h("div", { class: "duel" }), h("div", { class: "duel-over" })];
	let screens: ReturnType<Screens["matchHud"]> | undefined;
	let asked = false;
	const build = ({ matchHud }: Screens): void => {
		if (!element.isConnected) return;
		screens = matchHud(ui, element, over);
		screens.show(ui.engine.hud);
		if (ui.dialogs.shown === "result") ui.dialogs.refresh();
	};
	return {
		element,
		over,
		show(hud): void {
			if (hud.versus && !asked) loadVersus(ui).then(build, (error: EngineError) => ui.report(error));
			asked = hud.versus !== null || screens !== undefined;
			screens?.show(hud);
		},
		hear: (event) => screens?.hear(event),
	};
}

export const versusResult: ResultAddition = (ui, parts) => loaded?.matchResult(ui, parts);

/** Matches won against anyone but a friend at this screen, where either winner is at home. */
export function matchesWon({ engine }: Context): number {
	return engine.ask
		.rivals()
		.tallies.reduce((sum, { rival, wins }) => sum + (rival === "local" ? 0 : wins), 0);
}
