// The service worker of our own page. It keeps one whole release for offline play. Online, the page
// and its script come from the network, so a new release arrives with the next visit and a running
// game is never reloaded. Until all that a new release needs has arrived, the kept one plays.

declare const self: ServiceWorkerGlobalScope;
/** Defined on the first line of the shipped file, by web/page.go. */
declare const RELEASE: { name: string; hashed: string[]; fixed: string[] };

/** How long a poor connection may hold up the page before the kept copy is used, in ms. */
const patience = 3000;

const { scope } = self.registration;
// Caches belong to the origin, which may hold several copies of the game.
const family = `accrete ${scope} `;
const cacheName = family + RELEASE.name;

const hashedName = /[\w-]+-[0-9a-f]{10}\.\w+/g;
const withoutHash = (name: string): string => name.replace(/-[0-9a-f]{10}\./, "-HASH.");
const keptKinds = new Set(RELEASE.hashed.map(withoutHash));

/** Whether a file is one that this release keeps, or another release's version of it. */
function isKeptKind(name: string): boolean {
	return keptKinds.has(withoutHash(name));
}

async function keepRelease(): Promise<void> {
	const cache = await caches.open(cacheName);
	const fixed = RELEASE.fixed.map((name) => new Request(name, { cache: "no-cache" }));
	await cache.addAll([...RELEASE.hashed, ...fixed]);
	await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
	for (const name of await caches.keys()) {
		if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
	}
}

async function kept(name: string): Promise<Response | undefined> {
	const response = await caches.match(name, { cacheName, ignoreVary: true }).catch(() => undefined);
	// Many hosts redirect index.html to its folder, and a page may not be a redirected response.
	return response?.redirected ? new Response(response.body, response) : response;
}

async function keptFirst(name: string, request: Request): Promise<Response> {
	return (await kept(name)) ?? fetch(request);
}

/** Rejects unless the files that a page or a script names are all in the cache. */
async function keepFilesNamedBy(text: string): Promise<void> {
	const cache = await caches.open(cacheName);
	const names = [...new Set(text.match(hashedName))].filter(isKeptKind);
	await Promise.all(names.map(async (name) => (await kept(name)) ?? cache.add(name)));
}

async function networkFirst(name: string, event: FetchEvent): Promise<Response> {
	const network = fetch(event.request, { cache: "no-cache" });
	const usable = network
		.then(async (response) => {
			if (response.ok) await keepFilesNamedBy(await response.clone().text());
			return response.status < 500 ? response : undefined;
		})
		.catch(() => undefined);
	// A download that is too slow for this visit goes on, for the next.
	event.waitUntil(usable);
	const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
	return (await Promise.race([usable, late])) ?? (await kept(name)) ?? network;
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	if (request.method !== "GET" || !request.url.startsWith(scope)) return;
	const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
	if (isKeptKind(name)) event.respondWith(keptFirst(name, request));
	else if (RELEASE.fixed.includes(name)) event.respondWith(networkFirst(name, event));
});

export {};
