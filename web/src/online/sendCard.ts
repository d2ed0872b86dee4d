import { trophy } from "../ui/cards/resultParts";
import { textButton } from "../ui/controls";
import type { Card } from "../ui/dialogStack";
import { type Child, h, set } from "../ui/dom";
import { Refusal } from "./api";
import { keyOf } from "./ledger";
import { boardText, keepKeys, message } from "./parts";
import { explain, type Scope } from "./scope";
import type { Game } from "./server";

/** The server takes more, so that any name that fits here passes there. */
const longestName = 24;

const cardName = "ranking-send";

/** Asks under which name to send a score, and then tells how that went. */
export function sendCard(scope: Scope, game: Game, waiting: boolean): () => Card {
	const { ui, ledger, outbox } = scope;
	const { dialogs, engine } = ui;
	const largest = Math.max(0, engine.hud.largest);
	// Whoever has only a gamepad, or no wish to give a name, can send as they are.
	const suggestion = `${[...ui.text.tier(largest)].slice(0, longestName - 3).join("")} ${10 + Math.floor(Math.random() * 90)}`;
	let name = ledger.kept.name;
	let stage: "asking" | "sending" | "waiting" = waiting ? "waiting" : "asking";
	let refusal: Refusal | undefined;
	let wantsFocus = ui.hasKeys && !name;
	let drawn: HTMLElement | undefined;

	const send = async (): Promise<void> => {
		if (stage === "sending") return;
		[stage, refusal] = ["sending", undefined];
		scope.redraw();
		const outcome = await outbox.send(game, name.trim() || suggestion);
		stage = outcome ? "asking" : "waiting";
		if (outcome instanceof Refusal) {
			refusal = outcome;
			scope.closed ||= outcome.code === "closed";
			if (!drawn?.isConnected) ui.notices.warn(...explain(ui, outcome), ui.text.say("close"));
		}
		if (!drawn?.isConnected && dialogs.shown === "result") dialogs.refresh();
		else if (drawn?.isConnected && outcome && !refusal) showRankings();
		else scope.redraw();
	};

	const showRankings = (): void => {
		dialogs.back();
		scope.open(game.board);
	};

	const field = (): HTMLElement => {
		const input = h("input", {
			"data-action": "name",
			value: name,
			placeholder: suggestion,
			maxlength: longestName,
			autocomplete: "nickname",
			enterkeyhint: "send",
			spellcheck: "false",
			dir: "auto",
			readonly: stage === "sending",
			"aria-invalid": refusal !== undefined,
		});
		input.addEventListener("input", () => {
			name = input.value;
		});
		keepKeys(input, send);
		if (wantsFocus) queueMicrotask(() => input.focus({ preventScroll: true }));
		wantsFocus = false;
		return h("label", { class: "name-field" }, h("span", {}, ui.text.say("yourName")), input);
	};

	const asking = (): Child[] => {
		const { text } = ui;
		const button = textButton(
			"send-now",
			"share",
			text.say(stage === "sending" ? "sending" : "send"),
			send,
			"primary",
		);
		set(button, { "data-busy": stage === "sending" });
		return [
			h(
				"div",
				{ class: "half" },
				trophy(ui, largest, game.score, false),
				h("p", {}, boardText(ui, game.board)),
			),
			h(
				"div",
				{ class: "half" },
				field(),
				refusal && h("p", { class: "aside refused", role: "alert" }, explain(ui, refusal)[0]),
				button,
				h("p", { class: "aside" }, text.say("whatIsSent")),
			),
		];
	};

	const told = (tier: number, words: string, cause: string, button: HTMLElement): Child[] => [
		message(ui, tier, words, cause && h("p", { class: "aside", lang: "en" }, cause)),
		button,
	];

	const body = (): Child[] => {
		const { text } = ui;
		const toRankings = textButton("rankings", "podium", text.say("rankings"), showRankings, "primary");
		const back = textButton("done", "check", text.say("back"), () => dialogs.back(), "primary");
		if (refusal && refusal.code !== "bad-name") {
			return told(2, ...explain(ui, refusal), refusal.code === "not-ranked" ? back : toRankings);
		}
		if (stage !== "waiting") return asking();
		const own = ledger.kept.own.find(({ key }) => key === keyOf(game));
		if (own?.id) return told(10, text.say("scoreSent"), "", toRankings);
		if (!own) return told(2, text.say("notSent", game.score), "", back);
		return told(
			1,
			`${text.say("noServer")} ${text.say(ledger.durable ? "keptForLater" : "keptWhileOpen")}`,
			"",
			back,
		);
	};

	return () => {
		const parts = body();
		drawn = parts[0] as HTMLElement;
		return { name: cardName, mascot: ui.pieces.mascot(7), title: ui.text.say("sendScore"), body: parts };
	};
}
