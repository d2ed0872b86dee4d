/** All that only Versus shows, says and sounds. It loads on use. */

import type { EngineEvent, Hud } from "../engine/types";
import type { Context } from "../ui/context";
import { commentary } from "./commentary";
import { overlay } from "./overlay";
import { panel } from "./panel";
import { matchSounds } from "./sounds";

export { matchResult } from "./result";
export { setupCard } from "./setup";
export { default as styles } from "./versus.css";

export interface MatchHud {
	show(hud: Hud): void;
	hear(event: EngineEvent): void;
}

/** Puts each side's panel in `beside`, and what lies on the boards in `over`. */
export function matchHud(ui: Context, beside: HTMLElement, over: HTMLElement): MatchHud {
	const panels = [0, 1].map((seat) => panel(ui, seat));
	const onBoards = overlay(ui, over);
	const [voice, sounds] = [commentary(ui), matchSounds(ui)];
	beside.append(...panels.map(({ element }) => element));
	return {
		show(hud): void {
			const { versus } = hud;
			if (versus) for (const part of [...panels, onBoards, voice, sounds]) part.show(versus, hud);
		},
		hear: voice.hear,
	};
}
