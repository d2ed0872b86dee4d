import type { UnfinishedGame } from "../../engine/messages";
import type { Context } from "../context";
import { button, download, iconButton, textButton } from "../controls";
import type { Card } from "../dialogStack";
import { h, spoken } from "../dom";
import { lettering } from "../lettering";
import { levelName } from "../level";
import type { Phrase } from "../text";
import { confirmCard } from "./confirm";

/** Every unfinished game, to resume or to delete. */
export function myGamesCard(ui: Context): Card {
	const { engine, text } = ui;
	const games = engine.ask.unfinished();
	// A long list paints only the boards that are scrolled to.
	const painters = new Map<Element, () => void>();
	const observer = new IntersectionObserver((entries) => {
		for (const { target, isIntersecting } of entries) {
			if (!isIntersecting) continue;
			observer.unobserve(target);
			painters.get(target)?.();
		}
	});
	const rows = games.map((game) => {
		const canvas = h("canvas", { class: "thumbnail", "aria-hidden": true });
		painters.set(canvas, () => ui.pieces.paintBoard(canvas, engine.ask.board(game.id)));
		observer.observe(canvas);
		return row(ui, game, canvas);
	});
	return {
		name: "my-games",
		mascot: ui.pieces.mascot(8),
		title: text.say("myGames"),
		followsStorage: true,
		body: [
			rows.length > 0
				? h("ul", { class: "unfinished" }, ...rows)
				: h("p", { class: "aside" }, text.say("noUnfinished")),
			unreadable(ui),
		],
	};
}

function row(ui: Context, game: UnfinishedGame, board: HTMLCanvasElement): HTMLElement {
	const { engine, text, actions } = ui;
	const { name } = text.mode(game.mode);
	const detail = game.date === null ? game.rival && text.rival(game.rival) : text.day(game.date);
	const title = game.level ? levelName(text, game.level) : detail ? `${name} · ${detail}` : name;
	const kind = game.level && game.kind === "scene" ? name : text.kind(game.kind);
	const remove = iconButton(`delete-${game.id}`, "bin", `${text.say("delete")}: ${title}`, () =>
		askToDelete(ui, "askDelete", () => engine.ask.delete(game.id)),
	);
	return h(
		"li",
		{ "data-kind": game.kind, "data-on-board": game.onBoard },
		button(
			`resume-${game.id}`,
			{ class: "key" },
			() => (game.onBoard ? actions.setPaused(false) : actions.resume(game.id)),
			spoken(text.say("resume")),
			h("span", { class: "frame" }, board),
			h(
				"span",
				{ class: "facts" },
				h("b", {}, title),
				h(
					"span",
					{ class: "progress" },
					lettering(String(game.score)),
					spoken(text.say("points", game.score)),
					h("small", {}, text.say("dropsMade", game.drops)),
				),
				h("small", {}, `${kind} · ${game.onBoard ? text.say("onBoard") : text.ago(game.at)}`),
			),
		),
		remove,
	);
}

/** Data that was set aside is the player's too, and someone may be able to read it. */
function unreadable(ui: Context): HTMLElement | undefined {
	const { engine, text } = ui;
	const data = engine.ask.unreadable();
	if (!data) return undefined;
	const save = (): void =>
		download(new File([data], ui.text.fileName("set-aside", "json"), { type: "application/json" }));
	const remove = (): void => askToDelete(ui, "askDeleteData", () => engine.ask.deleteUnreadable());
	return h(
		"div",
		{ class: "set-aside" },
		h("p", { class: "aside" }, text.say("unreadable")),
		h(
			"div",
			{ class: "row" },
			textButton("save-aside", "save", text.say("saveFile"), save),
			textButton("delete-aside", "bin", text.say("delete"), remove),
		),
	);
}

function askToDelete(ui: Context, question: Phrase, remove: () => void): void {
	const { text, dialogs } = ui;
	const confirm = (): void => {
		remove();
		dialogs.back();
	};
	dialogs.open(() =>
		confirmCard(ui, text.say(question), "goneForGood", ["keepIt", () => dialogs.back()], ["delete", confirm]),
	);
}
