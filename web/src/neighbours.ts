/** The games on a page, which must not take each other's saves. */

import type { Attributes, Element } from "./engine/messages";

interface Neighbour {
	late: boolean;
	/** Its place and what it asked for when it first loaded a game. All must go on judging by the same facts. */
	running?: [place: number, facts: Element];
}

const neighbours = new Map<HTMLElement, Neighbour>();

/** Stands in a place that an element has left. */
const nobody: Element = { id: "", mode: "none", plain: false, late: true };

export function storageKeyOf(host: HTMLElement): string {
	return host.getAttribute("storage-key") ?? "";
}

function sharingStorage(host: HTMLElement): [HTMLElement, Neighbour][] {
	return [...neighbours].filter(
		([other]) => other === host || (other.isConnected && storageKeyOf(other) === storageKeyOf(host)),
	);
}

export function join(host: HTMLElement): void {
	neighbours.set(host, { late: sharingStorage(host).some(([, other]) => other.running) });
}

export function leave(host: HTMLElement): void {
	neighbours.delete(host);
}

/**
 * Lists the games that share an element's storage, itself among them, in the document's order whichever loads first. One that
 * is running keeps its place when others come and go.
 */
export function placeAmongNeighbours(
	host: HTMLElement,
	describe: (element: HTMLElement) => Omit<Element, "late">,
): Pick<Attributes, "elements" | "index"> {
	const all = sharingStorage(host).sort(([a], [b]) => inDocumentOrder(a, b));
	const list: (Element | undefined)[] = [];
	for (const [, { running }] of all) if (running) list[running[0]] = running[1];
	for (const [other, neighbour] of all) {
		if (neighbour.running) continue;
		const [place, facts] = [
			[...list, undefined].indexOf(undefined),
			{ ...describe(other), late: neighbour.late },
		];
		list[place] = facts;
		if (other === host) neighbour.running = [place, facts];
	}
	return {
		elements: Array.from(list, (facts) => facts ?? nobody),
		index: neighbours.get(host)?.running?.[0] ?? 0,
	};
}

/** Whether a link in the page's fragment is for this element: it is the first that asks for links. */
export function opensLinks(host: HTMLElement): boolean {
	const asking = [...neighbours.keys()].filter((other) => other.matches("[share-url], [standalone]"));
	return host === asking.sort(inDocumentOrder)[0];
}

function inDocumentOrder(a: Node, b: Node): number {
	const [first, second] = [throughShadows(a), throughShadows(b)];
	const depth = first.findIndex((node, i) => node !== second[i]);
	const position = first[depth]?.compareDocumentPosition(second[depth] ?? a) ?? 0;
	return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** The hosts of the shadow roots that a node lies in, from the outermost, and then the node. */
function throughShadows(node: Node): Node[] {
	const root = node.getRootNode();
	return root instanceof ShadowRoot ? [...throughShadows(root.host), node] : [node];
}
