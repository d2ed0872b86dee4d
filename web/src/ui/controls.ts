import { type Attributes, type Child, h, set, spoken } from "./dom";
import { type IconName, icon } from "./icons";

/** A button that stays focusable while `aria-disabled`, so that the focus is never lost in mid-game. */
export function button(
	action: string,
	attributes: Attributes,
	act: () => void,
	...children: Child[]
): HTMLButtonElement {
	const element = h(
		"button",
		{ type: "button", part: "button", "data-action": action, ...attributes },
		...children,
	);
	element.addEventListener("click", () => {
		if (element.getAttribute("aria-disabled") !== "true") act();
	});
	return element;
}

/** A round button whose label is its tooltip. */
export function iconButton(
	action: string,
	name: IconName,
	label: string,
	act: () => void,
): HTMLButtonElement {
	const element = button(action, { class: "key round" }, act);
	relabel(element, name, label);
	return element;
}

export function relabel(element: HTMLElement, name: IconName, label: string): void {
	set(element, { title: label });
	element.replaceChildren(icon(name), spoken(label));
}

/** A button with an icon and words. A primary one is what a card suggests. */
export function textButton(
	action: string,
	name: IconName,
	label: string,
	act: () => void,
	kind: "" | "primary" | "tile" = "",
): HTMLButtonElement {
	return button(action, { class: `key ${kind}` }, act, icon(name), h("span", {}, label));
}

interface Slider {
	element: HTMLInputElement;
	show(value: number, max: number): void;
}

export function slider(attributes: Attributes, moved: (value: number) => void): Slider {
	const element = h("input", { type: "range", min: 0, ...attributes });
	const fill = (): void =>
		element.style.setProperty("--share", String(element.valueAsNumber / (Number(element.max) || 1)));
	element.addEventListener("input", () => {
		fill();
		moved(element.valueAsNumber);
	});
	return {
		element,
		show(value, max): void {
			set(element, { max });
			element.valueAsNumber = value;
			fill();
		},
	};
}

/** Hands the player a file. */
export function download(file: File): void {
	const href = URL.createObjectURL(file);
	h("a", { href, download: file.name }).click();
	URL.revokeObjectURL(href);
}
