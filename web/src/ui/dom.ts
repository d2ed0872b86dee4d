/** Builds elements. Strings only ever become text or attribute values, never markup. */

type Value = string | number | boolean | null | undefined;
export type Attributes = Record<string, Value>;
export type Child = Node | string | false | null | undefined;

export function h<K extends keyof HTMLElementTagNameMap>(
	tag: K,
	attributes: Attributes = {},
	...children: Child[]
): HTMLElementTagNameMap[K] {
	return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
	return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
	set(element, attributes);
	element.append(...present(children));
	return element;
}

export function present(children: Child[]): (Node | string)[] {
	return children.filter((child): child is Node | string => Boolean(child));
}

/** Writes the attributes that differ, so that it is cheap in every frame. False, null and undefined remove one. */
export function set(element: Element, attributes: Attributes): void {
	for (const name in attributes) {
		const value = attributes[name] ?? false;
		const text = value === false ? null : String(value);
		if (element.getAttribute(name) === text) continue;
		if (text === null) element.removeAttribute(name);
		else element.setAttribute(name, text);
	}
}

/** Wraps `draw` so that it runs only when its value has changed. */
export function whenChanged<T>(draw: (value: T) => void): (value: T) => void {
	let last: [T] | undefined;
	return (value) => {
		if (last && last[0] === value) return;
		last = [value];
		draw(value);
	};
}

/** Text for screen readers alone. */
export function spoken(text: string): HTMLElement {
	return h("span", { class: "spoken" }, text);
}

/** What `selector` finds in `scope`, in reading order, with what the host has put in its slots. */
export function findAll(scope: Element, selector: string): HTMLElement[] {
	return [...scope.querySelectorAll<HTMLElement>(`slot, ${selector}`)].flatMap((found) => {
		if (!found.matches("slot")) return found;
		return (found as HTMLSlotElement)
			.assignedElements()
			.flatMap((child) => [child, ...child.querySelectorAll("*")])
			.filter((child): child is HTMLElement => child.matches(selector));
	});
}

/** The focused element, if it lies within `scope`. */
export function focusedIn(scope: Element): HTMLElement | undefined {
	const root = scope.getRootNode() as ShadowRoot;
	const own = root.activeElement;
	if (own) return scope.contains(own) ? (own as HTMLElement) : undefined;
	const hosts = (root.host?.getRootNode() as Document | undefined)?.activeElement;
	const slotted = hosts?.closest("[slot]")?.assignedSlot ?? null;
	return scope.contains(slotted) ? (hosts as HTMLElement) : undefined;
}

/** A timer that holds one task at a time, and ends with `signal`. */
export class Timer {
	#id: number | undefined;

	constructor(signal: AbortSignal) {
		signal.addEventListener("abort", () => this.stop());
	}

	get running(): boolean {
		return this.#id !== undefined;
	}

	start(millis: number, task: () => void): void {
		this.stop();
		this.#id = window.setTimeout(() => {
			this.#id = undefined;
			task();
		}, millis);
	}

	stop(): void {
		clearTimeout(this.#id);
		this.#id = undefined;
	}
}
