/** Runs the module's transactions on IndexedDB, and tells other tabs of them. What they hold is the module's affair. */

/** A key with its bytes, or with null to delete it. */
type Write = [key: string, value: Uint8Array | null];

/** `keys` is null if the rows are as the last transaction left them. */
export type Decide = (
	keys: string[] | null,
	values: unknown[] | null,
	checkpoint: unknown,
) => [rows: Write[], checkpoints: Write[]];

export interface Refusal {
	full: boolean;
	cause: string;
}

/** The revision changes with every write, which saves reading rows that have not. */
const stores = ["rows", "checkpoints", "revision"] as const;

/** A browser may leave a request to open unanswered, and the game must start all the same. */
const openMillis = 8000;

/** News from another tab is acted on at once, and then not again until it has paused for this long. */
const quietMillis = 200;

export class Database {
	/** Called when another tab or element has written. */
	changed: (() => void) | undefined;

	readonly #name: string;
	readonly #news: BroadcastChannel;
	#connection: Promise<IDBDatabase> | undefined;
	/** Null before the first reading, as an empty database has none. */
	#revision: unknown = null;
	#quiet = 0;

	constructor(name: string) {
		this.#name = name;
		this.#news = new BroadcastChannel(name);
		this.#news.onmessage = (): void => this.#hear();
		// A failure is met again by the first transaction.
		this.#connect().catch(() => undefined);
	}

	close(): void {
		clearTimeout(this.#quiet);
		this.#news.close();
		this.#disconnect();
	}

	/** Reads, lets the module decide, and writes all or nothing, with every other tab held off. */
	async transact(checkpoint: string, decide: Decide): Promise<Refusal | null> {
		try {
			const transaction = (await this.#connect()).transaction(stores, "readwrite");
			if (await this.#run(transaction, checkpoint, decide)) this.#news.postMessage(null);
			return null;
		} catch (error) {
			this.#disconnect();
			return { full: (error as Error | null)?.name === "QuotaExceededError", cause: String(error) };
		}
	}

	/** Resolves to whether anything was written. */
	#run(transaction: IDBTransaction, wanted: string, decide: Decide): Promise<boolean> {
		const rows = transaction.objectStore("rows");
		const checkpoints = transaction.objectStore("checkpoints");
		const revisions = transaction.objectStore("revision");
		const checkpoint = wanted ? checkpoints.get(wanted) : undefined;
		const revision = revisions.get(0);
		return new Promise((resolve, reject) => {
			let written: number | undefined;
			const write = (keys: string[] | null, values: unknown[] | null): void => {
				try {
					const [rowWrites, checkpointWrites] = decide(keys, values, checkpoint?.result);
					this.#revision = revision.result;
					apply(rows, rowWrites);
					apply(checkpoints, checkpointWrites);
					if (rowWrites.length > 0) {
						written = Math.random();
						revisions.put(written, 0);
					}
					transaction.commit();
				} catch (error) {
					reject(error);
					transaction.abort();
				}
			};
			revision.onsuccess = (): void => {
				if (revision.result === this.#revision) {
					write(null, null);
					return;
				}
				const [keys, values] = [rows.getAllKeys(), rows.getAll()];
				values.onsuccess = (): void => write(keys.result.map(String), values.result);
			};
			transaction.onabort = (): void => reject(transaction.error);
			transaction.oncomplete = (): void => {
				this.#revision = written ?? this.#revision;
				resolve(written !== undefined);
			};
		});
	}

	#connect(): Promise<IDBDatabase> {
		this.#connection ??= new Promise((resolve, reject) => {
			// With no version named, this opens whichever a later release has made.
			const request = indexedDB.open(this.#name);
			const timer = setTimeout(() => reject(new Error("the database did not open")), openMillis);
			request.onupgradeneeded = (): void => {
				for (const name of stores) request.result.createObjectStore(name);
			};
			request.onsuccess = request.onerror = (): void => {
				clearTimeout(timer);
				if (request.error) {
					reject(request.error);
					return;
				}
				request.result.onversionchange = (): void => {
					request.result.close();
					this.#disconnect();
				};
				resolve(request.result);
			};
		});
		return this.#connection;
	}

	#disconnect(): void {
		this.#connection?.then(
			(connection) => connection.close(),
			() => undefined,
		);
		this.#connection = undefined;
	}

	#hear(): void {
		const first = !this.#quiet;
		clearTimeout(this.#quiet);
		this.#quiet = setTimeout(() => {
			this.#quiet = 0;
			if (!first) this.changed?.();
		}, quietMillis);
		if (first) this.changed?.();
	}
}

function apply(store: IDBObjectStore, writes: Write[]): void {
	for (const [key, value] of writes) {
		if (value) store.put(value, key);
		else store.delete(key);
	}
}
