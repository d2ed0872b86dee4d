import { fact, type ResultAddition } from "../ui/cards/resultParts";
import { textButton } from "../ui/controls";
import { h, spoken } from "../ui/dom";
import { lettering } from "../ui/lettering";
import { emblem, matchOutcome, nameOf, sideOf } from "./sides";

/** The winner, the rounds that each side took, and the rematch. */
export const matchResult: ResultAddition = (ui, parts) => {
	const { engine, text, actions } = ui;
	const { hud } = engine;
	const { versus } = hud;
	if (!versus || versus.winner === null) return;
	const { mine, winner, toWin } = versus;
	const seats = [mine, 1 - mine];
	const column = (seat: number): HTMLElement => {
		const { wins } = sideOf(versus, seat);
		return h(
			"div",
			{ "data-seat": seat, "data-proud": seat === winner },
			h("div", { class: seat === winner ? "burst" : "plain" }, lettering(String(wins))),
			h("div", { class: "who" }, emblem(seat), h("b", {}, nameOf(ui, seat))),
			spoken(text.say("roundsWon", wins, toWin)),
		);
	};
	const rival = versus.shared ? "local" : sideOf(versus, 1 - mine).player;
	const tally = engine.ask.rivals().tallies.find((other) => other.rival === rival);
	parts.title = matchOutcome(ui, winner);
	parts.headline = h("div", { class: "match-result" }, ...seats.map(column));
	parts.facts = [
		fact(
			text.say("round", versus.round),
			seats.map((seat) => text.number(sideOf(versus, seat).score)).join(" – "),
		),
		tally && tally.wins + tally.losses > 0 && fact(text.say("matches"), `${tally.wins} – ${tally.losses}`),
	];
	parts.notes = [hud.assisted && h("p", { class: "aside" }, text.say("assistedMark"))];
	if (!hud.canRestart) return;
	parts.primary = textButton("again", "restart", text.say("rematch"), () => actions.again(), "primary");
	parts.tiles.push(textButton("rivals", "versus", text.say("rival"), () => actions.chooseRival(), "tile"));
};
