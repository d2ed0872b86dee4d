/** The cards on the way into a room, and out of one. */

import type { Room } from "../../engine/messages";
import type { Context } from "../../ui/context";
import { textButton } from "../../ui/controls";
import type { Card } from "../../ui/dialogStack";
import { h, set, spoken } from "../../ui/dom";
import { linkField, openSheet } from "../../ui/sending";
import type { Phrase } from "../../ui/text";
import { keepKeys } from "../parts";

/** What is being waited for before a match. */
export function waitingFor({ linked, friend, failed }: Room): Phrase {
	if (!linked) return failed ? "roomNoServer" : "roomConnecting";
	if (friend === "empty") return "roomInviting";
	return friend === "here" ? "roomStarting" : "roomFriendAway";
}

export function dots(): HTMLElement {
	return h("span", { class: "room-dots", "aria-hidden": true }, h("i"), h("i"), h("i"));
}

/** The player's piece beside the friend's, whose place is empty until they come. */
function pair({ pieces }: Context, together: boolean): HTMLElement {
	const friend = together ? pieces.create(3, 3.4) : h("span", { class: "room-vacant" }, "?");
	return h("div", { class: "room-pair", "aria-hidden": true }, pieces.create(5, 3.4), dots(), friend);
}

export function lobbyCard(ui: Context): Card {
	const { engine, text, links } = ui;
	const { room } = engine.hud;
	const card = { name: "room-lobby", mascot: ui.pieces.mascot(1), title: text.say("playOnline") };
	if (!room) return { ...card, body: [] };
	const status = [
		pair(ui, room.linked && room.friend !== "empty"),
		h("p", { role: "status" }, text.say(waitingFor(room))),
	];
	const leave = textButton("leave-room", "close", text.say("cancel"), () => engine.ask.leaveRoom());
	// The press that has joined must not go on to cancel.
	if (!room.inviting) return { ...card, guarded: true, body: [...status, leave] };

	const link = links.toRoom(room.code, ui.online.address);
	const words = `${text.say("roomInvitation")} ${link}`;
	const { field, copy } = linkField(ui, link);
	const sends = "share" in navigator;
	const code = h(
		"div",
		{ class: "room-code", translate: "no" },
		spoken(`${text.say("roomCode")}: ${[...room.code].join(" ")}`),
		...[...room.code].map((letter) => h("b", { "aria-hidden": true }, letter)),
	);
	const send = (): Promise<void> => openSheet({ text: words }, () => copy(link));
	const copyLink = textButton(
		"copy-link",
		"link",
		text.say("copyPlainLink"),
		() => copy(link),
		sends ? "" : "primary",
	);
	const buttons = sends
		? [
				textButton("send", "share", text.say("roomSendLink"), send, "primary"),
				h("div", { class: "row" }, copyLink, leave),
			]
		: [copyLink, leave];
	return {
		...card,
		body: [
			h("div", { class: "half" }, ...status, code),
			h("div", { class: "half" }, h("p", { class: "aside" }, text.say("roomHow")), field, ...buttons),
		],
	};
}

export function joinCard(ui: Context): () => Card {
	let typed = "";
	return () => {
		const { engine, text } = ui;
		const fault = h("p", { class: "aside", role: "alert" }, text.say("roomAskCode"));
		const input = h("input", {
			class: "room-field",
			"data-action": "code",
			"aria-label": text.say("roomCode"),
			value: typed,
			placeholder: "······",
			autocapitalize: "characters",
			autocomplete: "off",
			autocorrect: "off",
			enterkeyhint: "go",
			spellcheck: "false",
		});
		const join = (): void => {
			try {
				engine.ask.joinRoom(input.value.normalize("NFKC"));
			} catch {
				set(input, { "aria-invalid": true });
				fault.replaceChildren(text.fault("bad-invitation"));
			}
		};
		input.addEventListener("input", () => {
			typed = input.value;
			set(input, { "aria-invalid": false });
		});
		keepKeys(input, join);
		queueMicrotask(() => input.focus({ preventScroll: true }));
		return {
			name: "room-join",
			mascot: ui.pieces.mascot(1),
			title: text.say("roomJoinTitle"),
			body: [fault, input, textButton("join", "play", text.say("roomJoin"), join, "primary")],
		};
	};
}

const phraseOfRefusal: Record<string, Phrase> = {
	"no-room": "roomGone",
	"room-full": "roomFull",
	"room-taken": "roomFull",
	moved: "roomMoved",
	idle: "roomIdle",
	"other-rules": "roomOtherRelease",
	busy: "roomBusy",
	"too-many": "roomBusy",
	shutdown: "roomShutdown",
};

export function closedCard(ui: Context): Card {
	const { engine, text, pieces } = ui;
	const { refusal = "", cause = "", code = "" } = engine.hud.room ?? {};
	const phrase = Object.hasOwn(phraseOfRefusal, refusal) ? phraseOfRefusal[refusal] : undefined;
	const moved = refusal === "moved";
	return {
		name: "room-closed",
		title: text.say("playOnline"),
		body: [
			h("div", { class: "room-pair" }, pieces.create(2, 3.6)),
			h("p", { role: "alert" }, text.say(phrase ?? "roomRefused")),
			!phrase && h("p", { class: "aside", lang: "en" }, cause),
			moved &&
				textButton("play-here", "play", text.say("roomPlayHere"), () => engine.ask.joinRoom(code), "primary"),
			textButton(
				"leave-room",
				"back",
				text.say("myGame"),
				() => engine.ask.leaveRoom(),
				moved ? "" : "primary",
			),
		],
	};
}
