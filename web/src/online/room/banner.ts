import type { Room } from "../../engine/messages";
import type { Context } from "../../ui/context";
import { iconButton, textButton } from "../../ui/controls";
import { type Child, h, set, whenChanged } from "../../ui/dom";
import { dots, waitingFor } from "./cards";
import { rematchButton } from "./result";

/** Says what the room is waiting for, while no card does: over the boards in a match, and otherwise above the game. */
export class Banner {
	readonly #ui: Context;
	readonly #openLobby: () => void;
	readonly #words = h("div", { class: "room-words", role: "status" });
	/** Apart from the words, so that a screen reader does not count aloud. */
	readonly #seconds = h("b", { class: "room-seconds", "aria-hidden": true });
	readonly #buttons = h("div", { class: "room-buttons" });
	readonly #element = h("div", { id: "room", part: "room" }, this.#words, this.#seconds, this.#buttons);

	constructor(ui: Context, signal: AbortSignal, openLobby: () => void) {
		this.#ui = ui;
		this.#openLobby = openLobby;
		signal.addEventListener("abort", () => this.#element.remove());
	}

	show(): void {
		const { engine, text } = this.#ui;
		const { room } = engine.hud;
		const late = room && { late: room.late !== null, friendLate: room.friendLate !== null };
		this.#draw(JSON.stringify([{ ...room, ...late }, text.code]));
		this.#count(room?.linked && room.stage === "playing" ? (room.friendLate ?? room.late) : null);
	}

	#count = whenChanged((seconds: number | null): void => {
		set(this.#seconds, { hidden: seconds === null, "data-urgent": (seconds ?? 0) <= 10 });
		this.#seconds.replaceChildren(String(seconds ?? ""));
	});

	#draw = whenChanged((_: string): void => {
		const { room } = this.#ui.engine.hud;
		const [look, words, ...buttons] = room ? this.#parts(room) : [];
		set(this.#element, { "data-look": look ?? "none" });
		// Where it stays for long, it takes room of its own, so that it covers nothing.
		const before = look === "aside" ? this.#ui.notices.element : this.#ui.canvas;
		if (before.nextSibling !== this.#element) before.after(this.#element);
		this.#words.replaceChildren(words ?? "");
		this.#buttons.replaceChildren(...buttons.filter((button) => button instanceof Node));
	});

	#parts(room: Room): [look?: string, words?: Node, ...buttons: Child[]] {
		const ui = this.#ui;
		const { engine, text } = ui;
		const line = (words: string, waits = true): Node => h("p", {}, words, waits && dots());
		const leave = iconButton("leave-room", "close", text.say("leave"), () => engine.ask.leaveRoom());
		if (room.stage === "closed") {
			return ["aside", line(text.say("roomClosed"), false), leave];
		}
		if (room.stage === "over") {
			const offered = room.friendAgain && !room.again && !room.refusal;
			return offered ? ["aside", line(text.say("roomFriendAgain"), false), rematchButton(ui, room, "")] : [];
		}
		if (room.stage === "lobby") {
			const invite = room.inviting && textButton("invite", "link", room.code, this.#openLobby);
			return ["aside", line(text.say(waitingFor(room))), invite, leave];
		}
		if (!room.linked) return ["wait", line(text.say("roomReconnecting"))];
		if (room.friend === "cut") return ["wait", line(text.say("roomFriendCut"))];
		if (room.friend === "hidden") return ["wait", line(text.say("roomFriendAway"))];
		if (room.late !== null) return ["wait", line(text.say("roomYouAreLate"), false)];
		return room.friendLate !== null || room.held ? ["wait", line(text.say("roomFriendLate"))] : [];
	}
}
