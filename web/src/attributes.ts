/** Reads an element's attributes for the module, which judges them. */

import { fetchFile } from "./engine/fetch";
import type { Attributes } from "./engine/messages";
import { readText } from "./engine/text";
import { EngineError } from "./engine/types";
import { placeAmongNeighbours } from "./neighbours";

const maxSceneBytes = 16 << 20;

function read(host: HTMLElement, name: string): string {
	return host.getAttribute(name)?.trim() ?? "";
}

/** The attributes that name a game, as one text. */
export function gameNamedBy(host: HTMLElement): string {
	return JSON.stringify([read(host, "mode").toLowerCase(), read(host, "seed"), read(host, "scene")]);
}

/** All but the scene, which has to be fetched. */
export function readAttributes(host: HTMLElement): Attributes {
	return {
		mode: read(host, "mode").toLowerCase(),
		firstMode: read(host, "first-mode").toLowerCase(),
		seed: read(host, "seed"),
		scene: "",
		hasScene: false,
		address: [location.pathname, location.search, gameNamedBy(host)].join(),
		...placeAmongNeighbours(host, (element) => ({
			id: element.id,
			mode: read(element, "mode").toLowerCase(),
			plain: !read(element, "seed") && !read(element, "scene") && !element.hasAttribute("autoplay"),
		})),
	};
}

export function readOffer(host: HTMLElement): [modes: string, aids: string] {
	return [read(host, "modes").toLowerCase(), read(host, "aids").toLowerCase()];
}

function readAddress(host: HTMLElement, name: string, what: string): URL {
	const written = read(host, name);
	try {
		const url = new URL(written || location.href, document.baseURI);
		url.hash = "";
		if (/^https?:$/.test(url.protocol)) return url;
	} catch {
		// It is refused below.
	}
	const got = JSON.stringify(written.slice(0, 200));
	throw new EngineError("bad-option", `${name}: must be the http or https address of ${what}, got ${got}`);
}

/** The page that the host wants shared links to open, if any. An empty attribute names the host's own. */
export function readShareURL(host: HTMLElement): string | undefined {
	return host.hasAttribute("share-url") ? readAddress(host, "share-url", "a page").href : undefined;
}

/** The address of the element's server with its last slash, or "" if it has none. */
export function readServer(host: HTMLElement): string {
	if (!read(host, "server")) return "";
	const { origin, pathname } = readAddress(host, "server", "an accrete serve");
	return origin + pathname.replace(/\/?$/, "/");
}

/** The theme that the host insists on, if any. */
export function readTheme(host: HTMLElement): "light" | "dark" | undefined {
	const theme = read(host, "theme").toLowerCase() || "auto";
	if (theme === "light" || theme === "dark") return theme;
	if (theme === "auto") return undefined;
	const got = JSON.stringify(theme.slice(0, 60));
	throw new EngineError("bad-option", `theme: must be auto, light or dark, got ${got}`);
}

/** The text of the scene that the element names, if it names one. */
export async function fetchScene(host: HTMLElement, signal: AbortSignal): Promise<Partial<Attributes>> {
	const url = read(host, "scene");
	if (!url) return {};
	try {
		const { blob } = await fetchFile(url, maxSceneBytes, signal);
		return { scene: await readText(blob), hasScene: true };
	} catch (error) {
		throw new EngineError("bad-scene", `scene ${url.slice(0, 200)}: ${(error as Error).message}`);
	}
}
