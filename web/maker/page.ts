/** The parts of maker.html that every section uses. */

import { h, svg } from "../src/ui/dom";

export function byId<E extends HTMLElement = HTMLInputElement>(id: string): E {
	return document.getElementById(id) as E;
}

/** Shows a line of news, which a screen reader hears too. With `undo`, it offers to take the change back. */
export function say(text: string, undo?: () => void): void {
	const button = undo && h("button", { type: "button", class: "key", id: "undo" }, "Undo");
	button?.addEventListener("click", () => {
		undo?.();
		say("Undone.");
		byId("pictures-heading").focus();
	});
	const news = byId<HTMLElement>("news");
	const line = h("div", { "data-passing": !undo }, h("span", {}, text), button, dismissal(news));
	line.addEventListener("animationend", () => line.remove());
	news.replaceChildren(line);
}

export function hush(): void {
	byId("news").replaceChildren();
}

/** Adds to the list of what went wrong, which stays until it is dismissed. */
export function complain(text: string): void {
	const problems = byId<HTMLElement>("problems");
	if (!problems.firstChild) problems.append(h("div", {}, h("ul"), dismissal(problems)));
	const list = problems.querySelector("ul") as HTMLElement;
	if (![...list.children].some((item) => item.textContent === text)) list.append(h("li", {}, text));
}

function dismissal(box: HTMLElement): HTMLElement {
	return crossButton("Dismiss", () => box.replaceChildren());
}

export function crossButton(label: string, press: () => void): HTMLButtonElement {
	const cross = svg(
		"svg",
		{ viewBox: "0 0 12 12", "aria-hidden": true },
		svg("path", { d: "m2 2 8 8m0-8-8 8" }),
	);
	const button = h("button", { type: "button", class: "cross", "aria-label": label, title: label }, cross);
	button.addEventListener("click", press);
	return button;
}

/** Has a button open the system's file picker. */
export function onChosen(button: HTMLElement, picker: HTMLInputElement, take: (files: File[]) => void): void {
	button.addEventListener("click", () => picker.click());
	picker.addEventListener("change", () => {
		const files = [...(picker.files ?? [])];
		picker.value = "";
		if (files.length > 0) take(files);
	});
}

/** Writes a field only if it differs, so that the caret stays where it is. */
export function showValue(field: HTMLInputElement, value: string): void {
	if (field.value !== value) field.value = value;
}
