/** Keeps the work in IndexedDB: the draft under one key, and each of its files under its path. */

import { type Draft, emptyDraft, Work } from "./draft";
import { complain } from "./page";

const storeName = "work";
/** No path is a number. */
const draftKey = 1;

function outcome<T>(request: IDBRequest<T>): Promise<T> {
	return new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

async function read(database: IDBDatabase): Promise<Work> {
	const store = database.transaction(storeName).objectStore(storeName);
	const [keys, values] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
	const work = new Work((values[keys.indexOf(draftKey)] as Draft | undefined) ?? emptyDraft(), new Map());
	for (const [i, key] of keys.entries()) {
		if (typeof key === "string") work.files.set(key, new Blob([values[i].bytes], { type: values[i].type }));
	}
	return work;
}

/** Files are stored as bytes, because Safari stores no Blob in a private window. */
const bytesOf = new WeakMap<Blob, ArrayBuffer>();

/** One transaction leaves the store just as the work is, whatever another tab has written. */
async function write(database: IDBDatabase, work: Work): Promise<void> {
	const draft = structuredClone(work.draft);
	const files = work.filesIn(draft);
	for (const file of files.values()) bytesOf.set(file, bytesOf.get(file) ?? (await file.arrayBuffer()));
	const transaction = database.transaction(storeName, "readwrite");
	const store = transaction.objectStore(storeName);
	store.put(draft, draftKey);
	for (const key of await outcome(store.getAllKeys())) {
		if (typeof key === "string" && !files.delete(key)) store.delete(key);
	}
	for (const [path, file] of files) store.put({ type: file.type, bytes: bytesOf.get(file) }, path);
	await new Promise((resolve, reject) => {
		transaction.oncomplete = resolve;
		transaction.onabort = () => reject(transaction.error);
	});
}

function warn(): void {
	complain(
		"This browser is not keeping your work. Download the site before you leave; its zip opens here again.",
	);
}

/** Returns the work as it was left, and keeps it from now on. */
export async function keptWork(): Promise<Work> {
	try {
		const opening = indexedDB.open("accrete-maker-work");
		opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
		const database = await outcome(opening);
		const work = await read(database);
		let writes: Promise<void> | undefined;
		work.watch(() => {
			// The first call is for the work as it was read.
			writes = writes?.then(() => write(database, work)).catch(warn) ?? Promise.resolve();
		});
		return work;
	} catch {
		warn();
		return new Work(emptyDraft(), new Map());
	}
}
