/** Web Storage under a prefix, made safe to call: blocked or full, it fails without throwing. */

export class Store {
	readonly #area: "localStorage" | "sessionStorage";
	readonly #prefix: string;

	constructor(area: "localStorage" | "sessionStorage", prefix: string) {
		this.#area = area;
		this.#prefix = prefix;
	}

	/** Even reading `window.localStorage` may throw. */
	#attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
		try {
			return use(window[this.#area]);
		} catch {
			return otherwise;
		}
	}

	keys(): string[] {
		return this.#attempt(Object.keys, [])
			.filter((key) => key.startsWith(this.#prefix))
			.map((key) => key.slice(this.#prefix.length));
	}

	get(key: string): string | null {
		return this.#attempt((storage) => storage.getItem(this.#prefix + key), null);
	}

	set(key: string, value: string): boolean {
		return this.#attempt((storage) => {
			storage.setItem(this.#prefix + key, value);
			return true;
		}, false);
	}

	remove(key: string): void {
		this.#attempt((storage) => storage.removeItem(this.#prefix + key), undefined);
	}
}

/** What the database, and every key in Web Storage, is named after. */
export function storageName(storageKey: string): string {
	return `accrete:${encodeURIComponent(storageKey)}:`;
}
