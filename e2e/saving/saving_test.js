import { $, game, press, sleep } from "../harness/helpers.js";

// Resolves once every write that the page has begun, and any that follows from it, is stored.
export async function stored(name = "accrete::") {
	const database = await done(indexedDB.open(name));
	for (let round = 0; round < 3; round++) {
		await done(database.transaction("rows").objectStore("rows").count());
		await sleep(0);
	}
	database.close();
}

function done(request) {
	return new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

// Stops the page from storing anything more, as if its process were killed.
export function stopStoring() {
	Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
	stallDatabase();
}

// No later transaction ever ends.
export function stallDatabase() {
	IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) });
}

// Keeps the page from hearing of other tabs, as if it were frozen.
export function deafen() {
	Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
	addEventListener("focus", (event) => event.isTrusted && event.stopImmediatePropagation(), true);
}

export function blockStorage() {
	for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
		Object.defineProperty(window, name, {
			get() {
				throw new DOMException("denied", "SecurityError");
			},
		});
	}
}

export function fillStorage() {
	IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
		throw new DOMException("full", "QuotaExceededError");
	};
}

// Sets the page's clock, which then runs on. It stays set across reloads.
export function setClock(time) {
	if (time) sessionStorage.shift = Date.parse(time) - (performance.timeOrigin + performance.now());
	if (Date.shifted) return;
	const now = () => Math.round(performance.timeOrigin + performance.now() + Number(sessionStorage.shift));
	window.Date = class extends Date {
		static shifted = true;
		static now = now;
		constructor(...parts) {
			super(...(parts.length > 0 ? parts : [now()]));
		}
	};
}

export const elements = () => [...document.querySelectorAll("accrete-game")];

export const rows = () => [...game.shadowRoot.querySelectorAll(".unfinished li")];

// Lists the kinds of My games, and closes it again.
export function kindsListed() {
	press("menu");
	press("my-games");
	const kinds = rows().map((row) => row.dataset.kind);
	press("back");
	press("resume");
	return kinds.join();
}

// Counts the colours in the picture of a listed game.
export function coloursOf(row) {
	const canvas = row.querySelector("canvas[data-painted]");
	if (!canvas) return 0;
	const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
	return new Set(new Uint32Array(data.buffer)).size;
}

export const notices = () => $("#notices").textContent;

// Keeps the module's instance in instance.
export function keepInstance() {
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => {
		window.instance = await instantiate(...args);
		return window.instance;
	};
}
