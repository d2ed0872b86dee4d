/** Web Storage under a prefix, made safe to call: blocked or full, it fails without throwing. */

export class Store {
	readonly #area: "localStorage" | "sessionStorage";
	readonly #prefix: string;
	readonly #changed: (key: string) => void;

	constructor(area: "localStorage" | "sessionStorage", prefix: string, changed: (key: string) => void) {
		this.#area = area;
		this.#prefix = prefix;
		this.#changed = changed;
	}

	/** Even reading `window.localStorage` may throw. */
	#attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
		try {
			return use(window[this.#area]);
		} catch {
			return otherwise;
		}
	}

	get readable(): boolean {
		return this.#attempt((storage) => storage.getItem(this.#prefix) !== undefined, false);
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
			if (key === profileKey) this.#changed(key);
			return true;
		}, false);
	}

	remove(key: string): void {
		this.#attempt((storage) => storage.removeItem(this.#prefix + key), undefined);
		this.#changed(key);
	}
}

/** The one key that several games write. Others matter to a neighbour only when they are removed. */
const profileKey = "profile";

interface Tenant {
	prefix: string;
	sync: () => void;
}

/** The games on this page, to which the browser sends no `storage` event for each other's writes. */
const tenants: (Tenant | undefined)[] = [];

/**
 * Opens the store that all tabs share and the one of this game in this tab.
 * Until `signal`, `sync` is called when another tab or element changes something that concerns this one.
 */
export function openStores(storageKey: string, sync: () => void, signal: AbortSignal): [Store, Store] {
	const prefix = `accrete:${encodeURIComponent(storageKey)}:`;
	const self: Tenant = { prefix, sync };
	const free = tenants.indexOf(undefined);
	const place = free < 0 ? tenants.length : free;
	tenants[place] = self;
	signal.addEventListener("abort", () => {
		tenants[place] = undefined;
	});

	window.addEventListener(
		"storage",
		({ key, newValue }: StorageEvent) => {
			if (key === prefix + profileKey || (key?.startsWith(prefix) && newValue === null)) sync();
		},
		{ signal },
	);
	const tellNeighbours = (): void =>
		queueMicrotask(() => {
			for (const other of tenants) if (other !== self && other?.prefix === prefix) other.sync();
		});

	return [
		new Store("localStorage", prefix, tellNeighbours),
		new Store("sessionStorage", `${prefix}${place}:`, () => {}),
	];
}
