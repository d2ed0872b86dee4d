/** Sends the player's scores, now or when it can. */

import { Timer } from "../ui/dom";
import { type Api, isGone, patience, type Receipt, Refusal } from "./api";
import { keyOf, type Ledger, type Own } from "./ledger";
import type { Game } from "./server";

/** The server's answer, or nothing if the score still waits. */
export type Outcome = Receipt | Refusal | undefined;

/** The wait before another try doubles from the first to the longest, in ms. */
const firstWait = 3000;
const longestWait = 300_000;

function ownOf(key: string, { id, board, name, score, claim, at }: Receipt): Own {
	return { key, id, board, name, score, claim, at: Date.parse(at) };
}

export class Outbox {
	#api: Api;
	#ledger: Ledger;
	#signal: AbortSignal;
	#timer: Timer;
	#wait = firstWait;
	#settledLater: (own: Own, outcome: Receipt | Refusal) => void;

	constructor(
		api: Api,
		ledger: Ledger,
		signal: AbortSignal,
		settledLater: (own: Own, outcome: Receipt | Refusal) => void,
	) {
		this.#api = api;
		this.#ledger = ledger;
		this.#signal = signal;
		this.#timer = new Timer(signal);
		this.#settledLater = settledLater;
		window.addEventListener("online", () => this.flush(), { signal });
	}

	/** Keeps the score first, so that closing the page in mid-request loses nothing. */
	async send(game: Game, name: string): Promise<Outcome> {
		const key = keyOf(game);
		await this.#ledger.update((kept) => {
			kept.name = name;
			if (!kept.own.some((own) => own.key === key)) kept.own.push({ ...game, key, name, at: Date.now() });
		});
		const outcome = await this.#attempt(key);
		if (!outcome) this.#tryLater();
		return outcome;
	}

	/** Sends all that waits, the oldest first. */
	async flush(): Promise<void> {
		this.#timer.stop();
		for (const own of (await this.#ledger.read()).own.filter(({ record }) => record)) {
			if (this.#signal.aborted) return;
			const outcome = await this.#attempt(own.key);
			if (!outcome) return this.#tryLater();
			this.#wait = firstWait;
			this.#settledLater(own, outcome);
		}
	}

	/** Takes a score off the server, or stops it from going there. */
	async remove({ id, key, player = this.#ledger.kept.player }: Own): Promise<void> {
		if (id) {
			await this.#api.remove(id, player).catch((error: unknown) => {
				if (!isGone(error)) throw error;
			});
		}
		await this.#ledger.update((kept) => {
			kept.own = kept.own.filter((own) => own.key !== key);
		});
	}

	async #attempt(key: string): Promise<Outcome> {
		let taken: Own | undefined;
		await this.#ledger.update(({ own }) => {
			const now = Date.now();
			// A time too far ahead was written before the clock was put back.
			const free = ({ takenUntil = 0 }: Own): boolean => takenUntil <= now || takenUntil > now + patience;
			taken = own.find((one) => one.key === key && one.record && free(one));
			if (taken) taken.takenUntil = now + patience;
		});
		if (!taken?.record) return undefined;
		const outcome = await this.#api
			.send(taken.name, this.#ledger.kept.player, taken.record)
			.catch((error: unknown) => (error instanceof Refusal ? error : undefined));
		const sent = outcome && !(outcome instanceof Refusal) ? ownOf(key, outcome) : undefined;
		let withdrawn = false;
		await this.#ledger.update((kept) => {
			withdrawn = !kept.own.some((own) => own.key === key);
			if (withdrawn && sent) kept.own.push(sent);
			kept.own = kept.own.flatMap((own): Own[] => {
				if (own.key !== key) return [own];
				if (sent) return [sent];
				return outcome ? [] : [{ ...own, takenUntil: 0 }];
			});
		});
		if (!withdrawn || !sent) return outcome;
		// The player removed it on its way. If the server cannot be told so now, it stays listed.
		return this.remove(sent).then(
			() => undefined,
			() => outcome,
		);
	}

	#tryLater(): void {
		if (this.#signal.aborted) return;
		// A class that was turned away together must not come back together.
		this.#timer.start(this.#wait * (1 + Math.random()), () => this.flush());
		this.#wait = Math.min(2 * this.#wait, longestWait);
	}
}
