/** The games on a page, which must not take each other's saves. */

/** Each has a place among those that share its storage, from the time that it first loads a game. */
const places = new Map<HTMLElement, number | undefined>();

export function storageKeyOf(host: HTMLElement): string {
	return host.getAttribute("storage-key") ?? "";
}

export function join(host: HTMLElement): void {
	places.set(host, undefined);
}

export function leave(host: HTMLElement): void {
	places.delete(host);
}

/**
 * Lists the games that share an element's storage, itself among them, in the document's order whichever loads first. One that
 * is running keeps its place when others come and go, which may leave a gap.
 */
export function neighboursOf(host: HTMLElement): (HTMLElement | undefined)[] {
	const all = [...places.keys()]
		.filter((other) => other === host || (other.isConnected && storageKeyOf(other) === storageKeyOf(host)))
		.sort(inDocumentOrder);
	const list: (HTMLElement | undefined)[] = [];
	for (const other of all) {
		const place = places.get(other);
		if (place !== undefined) list[place] ??= other;
	}
	for (const other of all.filter((other) => !list.includes(other))) {
		list[[...list, undefined].indexOf(undefined)] = other;
	}
	places.set(host, list.indexOf(host));
	return [...list];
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
