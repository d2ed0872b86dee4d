import { confirmCard } from "../ui/cards/confirm";
import { fact } from "../ui/cards/resultParts";
import { isOffered } from "../ui/context";
import { textButton } from "../ui/controls";
import type { Card } from "../ui/dialogStack";
import { h, set, spoken } from "../ui/dom";
import { lettering } from "../ui/lettering";
import type { Own } from "./ledger";
import { boardText, claimCode, nameOf, rankingOf, rankText, timeText } from "./parts";
import { type Scope, warn } from "./scope";

/** An entry of a list, or one of the player's own, which has no rank at hand and may not have been sent yet. */
interface Shown {
	id?: string;
	key?: string;
	rank?: number | null;
	name: string;
	score: number;
	at: string | number;
}

/** One entry, to watch or to race. The player's own has its claim code, and can be removed. */
export function entryCard(scope: Scope, board: string, shown: Shown): () => Card {
	const { ui, api, ledger } = scope;
	return () => {
		const { text, actions, dialogs } = ui;
		const own = ledger.kept.own.find(({ id, key }) => (shown.id ? id === shown.id : key === shown.key));
		const withRecord = (
			action: "race" | "watch",
			use: (record: string) => void,
			kind: "" | "primary",
		): HTMLElement => {
			const act = async (): Promise<void> => {
				if (button.dataset.busy) return;
				set(button, { "data-busy": true });
				const record =
					own?.record ?? (await api.record(shown.id ?? own?.id ?? "").catch((error) => warn(ui, error)));
				set(button, { "data-busy": false });
				if (record && button.isConnected) use(record);
			};
			const button = textButton(action, action === "race" ? "flag" : "watch", text.say(action), act, kind);
			return button;
		};
		const playable = isOffered(ui.engine, rankingOf(ui, board)?.mode ?? board.split("-")[0] ?? "");
		return {
			name: "ranking-entry",
			mascot: ui.pieces.mascot(6),
			title: boardText(ui, board),
			body: [
				h(
					"div",
					{ class: "half" },
					h("p", { class: "entrant" }, nameOf(shown.name)),
					h(
						"div",
						{ id: "final", class: "entry-score" },
						lettering(String(shown.score)),
						spoken(text.say("points", shown.score)),
					),
					h(
						"dl",
						{},
						shown.rank !== undefined && fact(text.say("rank"), rankText(ui, shown.rank)),
						fact(text.say(own?.record ? "waitingToSend" : "sentAt"), timeText(ui, shown.at)),
					),
					own?.claim
						? h("p", { class: "own-place" }, claimCode(ui, own.claim))
						: !own && h("p", { class: "aside" }, text.say("verified")),
					own?.claim && h("p", { class: "aside" }, text.say("aboutClaim")),
				),
				h(
					"div",
					{ class: "half" },
					withRecord("watch", (record) => actions.watch(record), "primary"),
					playable && withRecord("race", (record) => actions.challenge(record), ""),
					own &&
						textButton("remove", "bin", text.say("remove"), () => dialogs.open(removalCard(scope, [own]))),
					h("p", { class: "aside" }, text.say("ownIsSafe")),
				),
			],
		};
	};
}

/** Asks before entries are removed, and then leaves the card that showed them too. */
export function removalCard(scope: Scope, entries: Own[]): () => Card {
	const { ui, outbox } = scope;
	const { dialogs } = ui;
	let removing = false;
	let question: Card | undefined;
	const remove = async (): Promise<void> => {
		if (removing) return;
		removing = true;
		try {
			for (const own of entries) await outbox.remove(own);
			if ((question?.body[0] as Node | undefined)?.isConnected) {
				dialogs.back();
				dialogs.back();
			}
			scope.redraw();
			ui.notices.confirm(ui.text.say("removed"));
		} catch (error) {
			warn(ui, error);
		}
		removing = false;
	};
	return () => {
		const words = entries.length > 1 ? ui.text.say("askRemoveAll", entries.length) : ui.text.say("askRemove");
		question = confirmCard(ui, words, "goneForGood", ["keepIt", () => dialogs.back()], ["remove", remove]);
		return question;
	};
}
