import type { Context } from "../context";
import { textButton } from "../controls";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import type { Phrase } from "../text";

type Answer = [label: Phrase, act: () => void];

/** Asks before a game is left or deleted. The safe answer is the one that has the focus. */
export function confirmCard(
	{ text, pieces }: Context,
	question: string,
	consequence: Phrase,
	[no, cancel]: Answer,
	[yes, act]: Answer,
): Card {
	return {
		name: "confirm",
		mascot: pieces.mascot(4),
		title: question,
		body: [
			h("p", {}, text.say(consequence)),
			textButton("cancel", "play", text.say(no), cancel, "primary"),
			textButton("confirm", "check", text.say(yes), act),
		],
	};
}
