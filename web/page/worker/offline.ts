// The service worker of our own page. It keeps one whole release for offline play. Online, the page
// and its script come from the network, so a new release arrives with the next visit and a running
// game is never reloaded.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by web/build. */
declare const RELEASE: { name: string; hashed: string[]; fixed: string[] };

/** How long a poor connection may hold up the page before the kept copy is used, in ms. */
const patience = 3000;

const { scope } = self.registration;
// Caches belong to the origin, which may hold several copies of the game.
const family = `accrete ${scope} `;
const cacheName = family + RELEASE.name;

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

async function networkFirst(name: string, request: Request): Promise<Response> {
	const network = fetch(request, { cache: "no-cache" });
	const late = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
	const response = await Promise.race([network, late]).catch(() => undefined);
	if (response && response.status < 500) return response;
	return (await kept(name)) ?? network;
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	if (request.method !== "GET" || !request.url.startsWith(scope)) return;
	const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
	if (RELEASE.hashed.includes(name)) event.respondWith(keptFirst(name, request));
	else if (RELEASE.fixed.includes(name)) event.respondWith(networkFirst(name, request));
});

export {};
