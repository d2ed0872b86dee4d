/** The Daily's medals, which are numbered from 1 for bronze to 3 for gold. */

import { h, spoken, svg } from "./dom";
import type { Text } from "./text";

/** Each has an emblem of its own, so that they differ in more than colour. */
const metals = [
	{ name: "bronze", face: "#e8a06a", rim: "#9c5426", emblem: "M12 11.6a2.9 2.9 0 1 0 .1 0z" },
	{ name: "silver", face: "#e3e9f5", rim: "#6f7ba0", emblem: "m12 10.6 3.3 3.9-3.3 3.9-3.3-3.9z" },
	{
		name: "gold",
		face: "#ffd54a",
		rim: "#b86f00",
		emblem: "m12 9.7 1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3-2.4-2.3 3.3-.5z",
	},
] as const;

/** A medal's paths on a grid of 24, each with its colour, from the back. */
export function medalShapes(rank: number): [path: string, colour: string][] {
	const metal = metals[rank - 1];
	if (!metal) return [];
	return [
		["M14 .8h6l-5 9H9z", "#4f7fe8"],
		["M4 .8h6l5 9H9z", "#ec4f74"],
		["M12 5.8a8.7 8.7 0 1 0 .1 0z", metal.rim],
		["M12 7.1a7.4 7.4 0 1 0 .1 0z", metal.face],
		["M12 7.1a7.4 7.4 0 0 0-5.2 12.6L17.2 9.3A7.4 7.4 0 0 0 12 7.1z", "#ffffff55"],
		[metal.emblem, metal.rim],
	];
}

export function medalName(text: Text, rank: number): string {
	return text.say(metals[rank - 1]?.name ?? "noMedal");
}

export function medal(text: Text, rank: number): HTMLElement {
	const shapes = medalShapes(rank).map(([d, fill]) => svg("path", { d, fill }));
	return h(
		"span",
		{ class: "medal", "data-medal": rank },
		svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, ...shapes),
		spoken(medalName(text, rank)),
	);
}

/** The track is empty at this share of par and full at that one, so that the medals stand apart on it. */
const [trackFrom, trackTo] = [0.55, 1.08];

/** A score on a track, along which stand the medals and what each takes. The last of `targets` is the par. */
export function medalTrack(text: Text, score: number, targets: number[]): HTMLElement {
	const par = targets.at(-1) ?? 0;
	const place = (element: HTMLElement, points: number): HTMLElement => {
		const share = (points / par - trackFrom) / (trackTo - trackFrom);
		element.style.setProperty("--share", String(Math.min(Math.max(share, points > 0 ? 0.03 : 0), 1)));
		return element;
	};
	const stops = targets.map((target, i) =>
		place(h("span", { "data-reached": score >= target }, medal(text, i + 1), text.number(target)), target),
	);
	return par > 0
		? place(h("div", { class: "medal-track" }, ...stops), score)
		: h("div", { class: "medal-track" });
}
