/** Carries the player's entries, and the secret that owns them, in an exported file. docs/formats.md gives the layout. */

import { readImport } from "../engine/text";
import { EngineError } from "../engine/types";
import type { Kept, Ledger, Own } from "./ledger";

/** A score that waits stays behind, since the device that has it will send it. */
export async function addEntries(ledger: Ledger, exported: string): Promise<string> {
	const kept = await ledger.read();
	const own = kept.own.filter(({ id }) => id);
	if (own.length === 0) return exported;
	return JSON.stringify({ ...JSON.parse(exported), servers: { [ledger.address]: { ...kept, own } } });
}

/** Checks a file's entries, and returns what keeps them once the rest of it has been imported. */
export async function readEntries(ledger: Ledger, file: Blob): Promise<() => Promise<void>> {
	const theirs: unknown = await readImport(file)
		.then((text) => JSON.parse(text).servers?.[ledger.address])
		.catch(() => undefined); // the module says what is wrong with such a file
	if (theirs === undefined) return async () => undefined;
	if (!isKept(theirs))
		throw new EngineError("import-invalid", "the file's entries of the rankings are damaged");
	return () => keep(ledger, theirs);
}

async function keep(ledger: Ledger, theirs: Kept): Promise<void> {
	await ledger.update((kept) => {
		if (kept.own.length === 0) kept.player = theirs.player;
		kept.name ||= theirs.name;
		for (const { key, id, claim, board, name, score, at, player = theirs.player } of theirs.own) {
			if (kept.own.some((own) => own.id === id)) continue;
			// The same game may wait here, and would be refused as a copy.
			kept.own = kept.own.filter((own) => own.key !== key);
			kept.own.push({ key, id, claim, board, name, score, at, ...(player !== kept.player && { player }) });
		}
		kept.own.sort((a, b) => a.at - b.at);
	});
	if (!ledger.durable)
		throw new EngineError("cannot-save", "the entries of the rankings could not be stored");
}

const matches = (value: unknown, pattern: RegExp): boolean =>
	typeof value === "string" && pattern.test(value);
const isSecret = (value: unknown): boolean => matches(value, /^[\w-]{1,200}$/);

function isKept(value: unknown): value is Kept {
	const { player, name, own } = (value ?? {}) as Partial<Kept>;
	return isSecret(player) && typeof name === "string" && Array.isArray(own) && own.every(isSent);
}

function isSent(value: unknown): boolean {
	const { key, id, claim, board, name, score, at, player } = (value ?? {}) as Partial<Own>;
	return (
		[key, id, claim, name].every((text) => matches(text, /./)) &&
		matches(board, /^(level-\w+|[a-z]+(-\d{8})?)$/) &&
		[score, at].every(Number.isInteger) &&
		!Number.isNaN(new Date(at as number).getTime()) &&
		(player === undefined || isSecret(player))
	);
}
