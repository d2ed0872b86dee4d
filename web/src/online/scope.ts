import type { Context } from "../ui/context";
import type { Phrase } from "../ui/text";
import { type Api, Refusal } from "./api";
import type { Ledger } from "./ledger";
import type { Outbox } from "./outbox";

/** What the cards of the rankings are built from. */
export interface Scope {
	readonly ui: Context;
	readonly api: Api;
	readonly ledger: Ledger;
	readonly outbox: Outbox;
	/** The server has said, during this visit, that it takes no more scores. */
	closed: boolean;
	/** Opens the rankings at a board, or at that of the game in play. */
	open(board?: string): void;
	/** Draws the open card again, if it is one of the rankings'. */
	redraw(): void;
}

const phraseOfCode: Record<string, Phrase> = {
	copy: "refusedCopy",
	closed: "refusedClosed",
	"wrong-day": "refusedOld",
	"not-ranked": "notRanked",
	"bad-board": "notRanked",
	"bad-name": "refusedName",
	"not-found": "entryGone",
	"other-rules": "refusedRelease",
	newer: "refusedRelease",
};

/** Why a request failed, in the player's language, and in the server's English where that says more. */
export function explain({ text }: Context, error: unknown): [message: string, cause: string] {
	if (!(error instanceof Refusal)) return [text.say("noServer"), ""];
	const phrase = Object.hasOwn(phraseOfCode, error.code) ? phraseOfCode[error.code] : undefined;
	return phrase ? [text.say(phrase), ""] : [text.say("refused"), error.message];
}

export function warn(ui: Context, error: unknown): void {
	ui.notices.warn(...explain(ui, error), ui.text.say("close"));
}
