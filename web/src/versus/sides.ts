/** How each seat is named and marked, the same everywhere. */

import type { Versus } from "../engine/messages";
import type { Hud } from "../engine/types";
import type { Context } from "../ui/context";
import { h, svg } from "../ui/dom";

/** A part of the match's HUD. */
export interface Part {
	show(versus: Versus, hud: Hud): void;
}

export function sideOf({ sides }: Versus, seat: number): Versus["sides"][0] {
	return sides[seat === 0 ? 0 : 1];
}

/** Whether a seat is called "You": it is this device's, and the only one that is. */
export function isYou({ played, versus }: Hud, seat: number): boolean {
	return played && !versus?.shared && seat === versus?.mine;
}

export function nameOf({ engine, text }: Context, seat: number): string {
	const { hud } = engine;
	const player = hud.versus?.sides[seat]?.player ?? "local";
	if (isYou(hud, seat)) return text.say("you");
	if (player === "online" && hud.played) return text.say("rival");
	return player === "local" || player === "online" ? text.say("player", seat + 1) : text.rival(player);
}

/** The shape that tells a seat without its colour, as on its tray and saucer. */
export function emblem(seat: number): SVGElement {
	const d = seat === 0 ? "M12 4 21 19.5H3z" : "M12 2.5 20.5 12 12 21.5 3.5 12z";
	return svg(
		"svg",
		{ class: "emblem", "data-seat": seat, viewBox: "0 0 24 24", "aria-hidden": true },
		svg("path", { d }),
	);
}

/** A pip for each round that takes the match, lit for those that are won. */
export function pips({ text }: Context, wins: number, toWin: number): HTMLElement {
	return h(
		"span",
		{ class: "pips", role: "img", "aria-label": text.say("roundsWon", wins, toWin) },
		...Array.from({ length: toWin }, (_, i) => h("i", { "data-lit": i < wins })),
	);
}

/** Who has taken the round on the boards. */
export function roundOutcome(ui: Context, { roundWinner }: Versus): string {
	const { text, engine } = ui;
	if (roundWinner === null) return text.say("roundDrawn");
	return isYou(engine.hud, roundWinner)
		? text.say("roundYours")
		: text.say("roundTo", nameOf(ui, roundWinner));
}

export function matchOutcome(ui: Context, winner: number): string {
	return isYou(ui.engine.hud, winner) ? ui.text.say("won") : ui.text.say("matchTo", nameOf(ui, winner));
}
