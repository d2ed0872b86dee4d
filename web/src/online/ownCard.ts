import { button, textButton } from "../ui/controls";
import type { Card } from "../ui/dialogStack";
import { h } from "../ui/dom";
import { entryCard, removalCard } from "./entryCard";
import type { Own } from "./ledger";
import { boardText, message } from "./parts";
import type { Scope } from "./scope";

/** Every score that the player has sent to this server, or that waits to go, the latest first. */
export function ownCard(scope: Scope): () => Card {
	const { ui, ledger } = scope;
	const row = (own: Own, index: number): HTMLElement => {
		const { text } = ui;
		const state = own.claim ? h("code", {}, own.claim) : text.say("waitingToSend");
		const facts = h(
			"span",
			{ class: "who" },
			boardText(ui, own.board),
			h("small", {}, state, ` · ${text.ago(own.at)}`),
		);
		const open = (): void => ui.dialogs.open(entryCard(scope, own.board, own));
		return h(
			"li",
			{},
			button(`own-${index}`, { class: "ranked" }, open, facts, h("b", {}, text.number(own.score))),
		);
	};
	return () => {
		const { text, dialogs } = ui;
		const own = [...ledger.kept.own].reverse();
		return {
			name: "ranking-own",
			mascot: ui.pieces.mascot(3),
			title: text.say("myEntries"),
			body: [
				own.length > 0 ? h("ol", { class: "ranks" }, ...own.map(row)) : message(ui, 3, text.say("noEntries")),
				own.length > 0 && h("p", { class: "aside" }, text.say("aboutClaim")),
				own.length > 1 &&
					textButton("remove-all", "bin", text.say("removeAll"), () => dialogs.open(removalCard(scope, own))),
			],
		};
	};
}
