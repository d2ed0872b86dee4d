/** The title, the two colours, the logo and the backdrop. */

import { h, set } from "../src/ui/dom";
import type { Work } from "./draft";
import type { Limits, Skin } from "./jobs";
import { byId, complain, onChosen, showValue } from "./page";
import { readPhoto } from "./photos";

/** What the fields show while the game has its own colours. */
const ours = { accent: "#ffc53d", background: "#ffe8d2" };

const schemes: Record<string, Skin["colors"]> = {
	Original: undefined,
	Forest: { accent: "#f0b429", background: "#0b3d2e" },
	Ocean: { accent: "#5fe0d2", background: "#0d2a52" },
	Cherry: { accent: "#ffd9a0", background: "#6b1030" },
	Night: { accent: "#ff7a45", background: "#17171c" },
	Sky: { accent: "#1f6feb", background: "#dcefff" },
	Candy: { accent: "#e0347c", background: "#ffe3ee" },
};

function showColors(work: Work): void {
	for (const [name, colors] of Object.entries(schemes)) {
		const swatch = h("button", { type: "button", class: "swatch", "aria-label": name, title: name });
		for (const [key, value] of Object.entries(colors ?? ours))
			swatch.style.setProperty(`--swatch-${key}`, value);
		swatch.addEventListener("click", () => work.change(({ skin }) => Object.assign(skin, { colors })));
		work.watch(() =>
			set(swatch, { "aria-pressed": String(JSON.stringify(work.skin.colors) === JSON.stringify(colors)) }),
		);
		byId("schemes").append(swatch);
	}
	for (const key of ["accent", "background"] as const) {
		const field = byId(key);
		field.addEventListener("input", () =>
			work.change(({ skin }) => {
				skin.colors = { ...skin.colors, [key]: field.value };
			}),
		);
		work.watch(() => showValue(field, work.skin.colors?.[key] ?? ours[key]));
	}
}

function showExtra(work: Work, limits: Limits, key: "logo" | "backdrop"): void {
	const [choose, remove] = [byId(key), byId(`remove-${key}`)];
	const put = (path?: string): void => work.change(({ skin }) => Object.assign(skin, { [key]: path }));
	onChosen(choose, byId(`${key}-file`), ([file]) => {
		readPhoto(file, limits).then(
			(photo) => put(work.add(photo)),
			(error: Error) => complain(`${file.name}: ${error.message}.`),
		);
	});
	remove.addEventListener("click", () => {
		put();
		choose.focus();
	});
	work.watch(() => {
		remove.hidden = !work.skin[key];
		choose.textContent = work.skin[key] ? `Change the ${key}` : `Add a ${key}`;
	});
}

export function showLook(work: Work, limits: Limits): void {
	const title = byId("title");
	title.maxLength = limits.name;
	title.addEventListener("input", () =>
		work.change(({ skin }) => Object.assign(skin, { title: title.value })),
	);
	work.watch(() => showValue(title, work.skin.title ?? ""));
	showColors(work);
	showExtra(work, limits, "logo");
	showExtra(work, limits, "backdrop");
}
