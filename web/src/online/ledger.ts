/** What this browser remembers of one server. docs/storage.md gives the layout. */

import { Store } from "../engine/store";
import type { Game } from "./server";

/** A score that the player has chosen to send. */
export interface Own {
	/** Tells its game from the player's others. */
	key: string;
	board: string;
	name: string;
	score: number;
	/** In milliseconds since 1970. */
	at: number;
	/** Until the server has it. */
	record?: string;
	/** A tab is sending it, and others leave it alone until this time. */
	takenUntil?: number;
	/** Once the server has it. */
	id?: string;
	claim?: string;
	/** The secret that it was sent with, if it was imported from a browser that had another. */
	player?: string;
}

export interface Kept {
	/** The secret that makes entries this player's. Each server has its own, so none can act for the player at another. */
	player: string;
	name: string;
	own: Own[];
}

/** A record ends with the hash of its last board, and a checksum of it all. */
export const keyOf = ({ record }: Game): string => record.slice(-24);

const table = "servers";

function newSecret(): string {
	return [...crypto.getRandomValues(new Uint32Array(5))].map((part) => part.toString(36)).join("-");
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
	return new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

/** Storage that works again must not lose the secret and the codes that it held all along. */
function merged(stored: Kept, unsaved: Kept): Kept {
	const others = stored.own.filter(({ key }) => !unsaved.own.some((own) => own.key === key));
	return { player: stored.player, name: unsaved.name || stored.name, own: [...others, ...unsaved.own] };
}

export class Ledger {
	/** As it was last seen. Where the browser stores nothing, it is all there is. */
	kept: Kept = { player: newSecret(), name: "", own: [] };
	/** Whether the last change outlasts the page. */
	durable = true;

	readonly address: string;
	#storage: string;

	constructor(address: string, storage: string) {
		this.address = address;
		this.#storage = storage;
	}

	/** Catches up with other tabs. */
	async read(): Promise<Kept> {
		if (this.durable) await this.#transact("readonly", () => undefined).catch(() => undefined);
		return this.kept;
	}

	/** Changes what is kept, with no other tab in between. */
	async update(change: (kept: Kept) => void): Promise<void> {
		let changed = false;
		const once = (): void => {
			if (!changed) change(this.kept);
			changed = true;
		};
		await this.#transact("readwrite", once).then(
			() => {
				this.durable = true;
			},
			() => {
				this.durable = false;
				once();
			},
		);
		// This is what makes the next visit fetch the code that sends them.
		const [marks, mark] = [new Store("localStorage", this.#storage), `unsent:${this.address}`];
		if (this.kept.own.some((own) => own.record)) marks.set(mark, "1");
		else marks.remove(mark);
	}

	async #transact(mode: IDBTransactionMode, change: () => void): Promise<void> {
		const opening = indexedDB.open(`${this.#storage}rankings`);
		opening.onupgradeneeded = () => opening.result.createObjectStore(table);
		const database = await settled(opening);
		const transaction = database.transaction(table, mode);
		database.close(); // once the transaction ends
		const servers = transaction.objectStore(table);
		const stored: Kept | undefined = await settled(servers.get(this.address));
		if (stored) this.kept = this.durable ? stored : merged(stored, this.kept);
		change();
		if (mode === "readwrite") servers.put(this.kept, this.address);
		await new Promise((resolve, reject) => {
			transaction.oncomplete = resolve;
			transaction.onabort = () => reject(transaction.error);
		});
	}
}
