import type { Skin } from "../skin/skin";
import { h } from "./dom";
import { wordmark } from "./lettering";
import { penFor } from "./pieces";

export const titleFont = "ui-rounded, system-ui, sans-serif";

/** The game's name as it is shown: a skin's logo or its title, or else our wordmark. */
export function brand({ pictures, title, branded }: Skin): Element {
	const logo = pictures.get("logo");
	if (logo) {
		const { width, height } = logo;
		const copy = h("canvas", { class: "logo", width, height, role: title && "img", "aria-label": title });
		penFor(copy).drawImage(logo, 0, 0);
		return copy;
	}
	if (!branded) return wordmark();
	const words = h("span", {}, title);
	const pen = penFor(h("canvas"));
	pen.font = `900 100px ${titleFont}`;
	words.style.setProperty("--length", String(Math.max(pen.measureText(title).width / 100, 1)));
	return h("div", { class: "title", dir: "auto" }, words);
}
