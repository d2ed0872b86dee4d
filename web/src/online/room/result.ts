import type { Room } from "../../engine/messages";
import type { ResultParts } from "../../ui/cards/resultParts";
import type { Context } from "../../ui/context";
import { textButton } from "../../ui/controls";
import { h, set } from "../../ui/dom";
import type { Phrase } from "../../ui/text";

export function rematchButton({ engine, text }: Context, room: Room, kind: "" | "primary"): HTMLElement {
	const label = text.say(room.again ? "roomAsked" : "rematch");
	const button = textButton("again", "restart", label, () => engine.ask.rematch(), kind);
	set(button, { "data-busy": room.again });
	return button;
}

/** By the ending, for the winner and for the loser. */
const endings: Partial<Record<Room["ending"], [Phrase, Phrase]>> = {
	resigned: ["roomTheyResigned", "roomYouResigned"],
	timedOut: ["roomTheyTimedOut", "roomYouTimedOut"],
	fouled: ["roomTheyFouled", "roomRefused"],
};

/** Says how a match ended if it was not played out, and offers another for as long as the friend is there. */
export function amendResult(ui: Context, parts: Pick<ResultParts, "notes" | "primary">): void {
	const { engine, text, actions } = ui;
	const { room, verdict } = engine.hud;
	if (room?.stage !== "over" || engine.hud.kind !== "online") return;
	const alone = room.friend === "gone" || room.refusal !== "";
	const why = endings[room.ending]?.[verdict === "won" ? 0 : 1];
	const absent = room.friend === "gone" || room.friend === "cut";
	const news: Phrase | false = absent ? !why && "roomFriendLeft" : room.friendAgain && "roomFriendAgain";
	const line = news || why;
	parts.notes.push(h("p", { class: "room-news", role: "status" }, line && text.say(line)));
	if (why === "roomRefused") parts.notes.push(h("p", { class: "aside", lang: "en" }, room.cause));
	parts.primary = alone
		? textButton("home", "back", text.say("myGame"), () => actions.goHome(), "primary")
		: rematchButton(ui, room, "primary");
}
