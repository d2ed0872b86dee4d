import type { Context } from "../context";
import { textButton } from "../controls";
import type { Card } from "../deck";
import { h } from "../dom";

/** Asks before a game is left. The safe answer is the one that has the focus. */
export function confirmCard(
	{ text, deck, pieces }: Context,
	question: string,
	consequence: string,
	yes: string,
	act: () => void,
): Card {
	return {
		name: "confirm",
		mascot: pieces.mascot(4),
		title: question,
		body: [
			h("p", {}, consequence),
			textButton("cancel", "play", text.say("keepPlaying"), () => deck.close(), "primary"),
			textButton("confirm", "check", yes, act),
		],
	};
}
