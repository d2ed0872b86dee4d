// What our own page adds to the element. It is a classic script because a module does not load
// from file://, and that is one of the things it has to say.

const worker = document.currentScript?.dataset.worker;

function show(id: string): void {
	document.getElementById(id)?.removeAttribute("hidden");
}

async function keepForOffline(script: string): Promise<void> {
	const scope = new URL(".", location.href).href;
	const present = await navigator.serviceWorker.getRegistration(scope);
	// A folder has room for one worker, and the site's own comes first.
	const taken =
		present?.scope === scope && present.active?.scriptURL.startsWith(`${scope}offline-`) === false;
	if (taken) return;
	// Waiting for the game lets the worker copy the module from the browser's cache.
	await document.querySelector<Element & { ready: Promise<unknown> }>("accrete-game")?.ready;
	await navigator.serviceWorker.register(script);
}

/** A script that arrives and defines no element has met a browser that cannot run it. */
async function explainMissingElement(): Promise<void> {
	const response = await fetch("accrete.js").catch(() => undefined);
	const arrived = response?.ok && response.headers.get("Content-Type")?.includes("script");
	show(arrived ? "old-browser" : "no-script");
}

// In a frame, a wheel or a swipe goes on to scroll the page around it.
if (window.top === window) document.documentElement.classList.add("top");

/** Asks the browser never to clear the saves by itself. Firefox would ask the player, so it is left out. */
function keepSaves(): void {
	if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => undefined);
}

// A browser is likelier to agree once the page has been used.
if (window.top === window) document.addEventListener("accrete-drop", keepSaves, { once: true });

if (location.protocol === "file:") {
	show("from-disk");
} else if (!window.customElements?.get("accrete-game")) {
	explainMissingElement();
} else if (worker && window.top === window) {
	// Without HTTPS or storage there is no worker, and the game plays online only.
	keepForOffline(worker).catch(() => undefined);
}
