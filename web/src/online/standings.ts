/** What the server says of one board: its top, and the player's place. */

import { isGone, type List, type Listed, type Period } from "./api";
import type { Own } from "./ledger";
import type { Scope } from "./scope";

/** The player and two on either side. */
const neighbourhood = 5;

export interface Standings extends List {
	/** Those around the player that are not in the top. */
	near: Listed[];
	/** The player's best. */
	mine?: Listed;
}

export async function fetchStandings(
	scope: Scope,
	board: string,
	period: Period,
	limit: number,
): Promise<Standings> {
	const own = (await scope.ledger.read()).own.filter((one) => one.id && one.board === board);
	const [top, around] = await Promise.all([
		scope.api.list(board, period, limit),
		fetchAround(scope, board, period, own),
	]);
	scope.closed = top.closed === true;
	return {
		...top,
		near: around.filter(({ id }) => !top.scores.some((listed) => listed.id === id)),
		mine: [...top.scores, ...around].find(({ id }) => own.some((one) => one.id === id)),
	};
}

/** Any of the player's entries leads to their best, but the owner may have removed some. */
async function fetchAround({ api }: Scope, board: string, period: Period, own: Own[]): Promise<Listed[]> {
	const mostTries = 3;
	for (const { id } of own.slice(-mostTries).reverse()) {
		try {
			return (await api.list(board, period, neighbourhood, id)).scores;
		} catch (error) {
			if (!isGone(error)) throw error;
		}
	}
	return [];
}
