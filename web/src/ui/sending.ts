/** The ways in which a link leaves the game: the clipboard, the player's own hand, and the system's share sheet. */

import type { Context } from "./context";
import { h } from "./dom";

/** A field that shows a link, and a way to copy words that falls back on that field. */
export function linkField(
	{ text, notices }: Context,
	link: string,
): { field: HTMLElement; copy(words: string): Promise<void> } {
	const field = h("input", {
		id: "link",
		"data-action": "link",
		readonly: true,
		value: link,
		"aria-label": text.say("link"),
	});
	field.addEventListener("focus", () => field.select());
	const copy = async (words: string): Promise<void> => {
		try {
			await navigator.clipboard.writeText(words);
			notices.confirm(text.say("copied"));
		} catch {
			// Plain HTTP and most frames have no clipboard.
			field.value = words.replaceAll("\n", " ");
			field.focus();
			notices.confirm(text.say("copyByHand"));
		}
	};
	return { field, copy };
}

/** Opens the system's share sheet. A frame may be forbidden to, which is no choice of the player's. */
export async function openSheet(data: ShareData, otherwise: () => void): Promise<void> {
	await navigator.share(data).catch(({ name }: Error) => {
		// The player has closed the sheet, or it is open already.
		if (name !== "AbortError" && name !== "InvalidStateError") otherwise();
	});
}
