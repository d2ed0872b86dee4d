import { svg } from "./dom";

const speaker = "M4 10v4h3l5 4V6l-5 4z";
/** Three tongues, and a hollow where the fire is hottest. */
const flame =
	"M11 .5c4 2 6 5.5 5.3 9.5 1.5-.7 2.4-2 2.7-3.5 5 7 2.5 16-4.5 17 2.5-3 1-6.5-2.7-9.5.2 2-.6 3.2-1.6 4l-1.2-1.6c-1.7 2.6-1.5 5 .5 7.1C2.5 22.5.5 14.5 5 8c.4 1.7 1 2.7 2 3.4C7.5 7 11.8 5.5 11 .5z";

/** Each icon is a stroked path and a filled one, on a grid of 24. */
const paths = {
	pause: ["", "M7 6h2v12H7zM15 6h2v12h-2z"],
	play: ["", "M8 5.5v13L18.5 12z"],
	sound: ["M16 9.5q1.5 2.5 0 5M19 6.5q4 5.5 0 11", speaker],
	muted: ["m16.5 9.5 5 5m0-5-5 5", speaker],
	music: ["M9 17V6l10-2v11", "M9 17a2 2 0 1 0 0 .1M19 15a2 2 0 1 0 0 .1"],
	undo: ["M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3"],
	hint: ["M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z"],
	swap: ["M4 8h15l-4-4M20 16H5l4 4"],
	restart: ["M19.5 13A7.5 7.5 0 1 1 18 7.5M19.5 3.5v5h-5"],
	close: ["m6 6 12 12M18 6 6 18"],
	back: ["m14 5-7 7 7 7"],
	arrow: ["M4 12h15m-6-6 6 6-6 6"],
	more: ["m5 9 7 7 7-7"],
	modes: ["", "M7 5a2 2 0 1 0 .1 0M17 5a2 2 0 1 0 .1 0M7 15a2 2 0 1 0 .1 0M15 15h4v4h-4z"],
	plus: ["M5 12h14m-7-7v14"],
	check: ["m5 13 5 5L19 7"],
	crown: ["", "m4 8 4 4 4-7 4 7 4-4-2 10H6z"],
	flame: ["", flame],
	rosette: ["M12 3a6 6 0 1 0 .1 0M8.5 14.5 7 21l5-2.5 5 2.5-1.5-6.5", "M12 8.5a.5.5 0 1 0 .1 0"],
	flag: ["M6 21V4", "M6 5h12l-3 4 3 4H6z"],
	settings: ["M4 7h16M4 17h16", "M9 5a2 2 0 1 0 .1 0M15 15a2 2 0 1 0 .1 0"],
	trophy: ["M7 6H3.5q0 5 4.5 5m9-5h3.5q0 5-4.5 5m-4 3v6m-4 0h8", "M8 4h8v6a4 4 0 0 1-8 0z"],
	podium: ["M9 20V10H3.5v10h17v-7H15", "M9.5 5h5v15h-5z"],
	help: ["M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3m0 4.5v.1"],
	share: ["M12 15V3.5m-4 4 4-4 4 4M5 13v7h14v-7"],
	save: ["M12 3.5V15m-4-4 4 4 4-4M5 20h14"],
	bin: ["M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5m3-5v5"],
	boxes: ["M3.5 6v13h7V6m3 0v13h7V6", "M7 15a.6.6 0 1 0 .1 0M17 15a.6.6 0 1 0 .1 0M17 10.5a.6.6 0 1 0 .1 0"],
	link: [
		"m9.5 14.5 5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
	],
	picture: ["M4 5h16v14H4zm0 12 5-5 4 4 2-2 5 4", "M15.5 8.8a.3.3 0 1 0 .1 0"],
	text: ["M5 6h14M5 12h14M5 18h8"],
	watch: ["M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12", "M12 10.5a1.5 1.5 0 1 0 .1 0"],
	hand: [
		"",
		"M8 14V4a2 2 0 0 1 4 0v5.5l6.5 1.3q2.3.6 2 3L19.5 19q-.6 3-3.5 3h-4.5q-1.8 0-3-1.5L3.5 14.5c-1-1.8 1-3.2 2.5-2z",
	],
	star: ["", "m12 2.8 2.8 5.8 6.3.9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.6-4.4 6.3-.9z"],
	lock: ["M8 11V8a4 4 0 0 1 8 0v3", "M6 12h12v8H6z"],
	map: ["M3.5 6.5 9 4.5l6 2.5 5.5-2v12.5L15 19.5 9 17l-5.5 2zM9 4.5V17m6-10v12.5"],
	puzzle: ["m3 9 12 6M21 19H9", "M16 4.5a2 2 0 1 0 .1 0"],
	classic: ["M5 5v14h14V5", "M12 12.5a1.5 1.5 0 1 0 .1 0"],
	grand: ["M3.5 10c-4 5 21 9 17 3.5", "M12 7a5 5 0 1 0 .1 0"],
	orbit: ["M17.5 5.5a8.5 8.5 0 1 0 3 6.5", "M12 10.5a1.5 1.5 0 1 0 .1 0M19.3 6.5a1 1 0 1 0 .1 0"],
	versus: ["", "M14 3 7 13h5l-2 8 7-10h-5z"],
	daily: ["M4.5 6h15v14h-15zM8.5 3v4m7-4v4M5 11h14"],
	avalanche: [
		"",
		"M12 5a1 1 0 1 0 .1 0M8.5 11a1 1 0 1 0 .1 0M15.5 11a1 1 0 1 0 .1 0M5 17a1 1 0 1 0 .1 0M12 17a1 1 0 1 0 .1 0M19 17a1 1 0 1 0 .1 0",
	],
} satisfies Record<string, string[]>;

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
	const [stroked, filled]: string[] = paths[name];
	return svg(
		"svg",
		{ class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": true },
		stroked && svg("path", { d: stroked }),
		filled && svg("path", { d: filled, class: "filled" }),
	);
}

/** A mode need not have an icon of its own. */
export function modeIcon(mode: string): SVGElement {
	return icon(Object.hasOwn(paths, mode) ? (mode as IconName) : "play");
}

/** Two distant worlds with their craters, as x, y and radius. */
const farWorlds = [
	[10, 730, 135],
	[62, 668, 22],
	[18, 722, 12],
	[96, 744, 15],
	[975, 300, 62],
	[955, 318, 13],
	[984, 274, 8],
];

/** The orbits and stars behind everything. */
export function sky(): SVGElement {
	let stars = "";
	for (let i = 1; i <= 70; i++) {
		// Steps of irrational size spread points evenly without a visible grid.
		const x = Math.round((i * i * 37.7 + i * 754.88) % 1000);
		const y = Math.round((i * 569.84) % 1000);
		const r = i % 5 === 0 ? 7 : 2 + (i % 3);
		stars += `M${x} ${y}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
	}
	return svg(
		"svg",
		{
			class: "sky",
			part: "sky",
			viewBox: "0 0 1000 1000",
			preserveAspectRatio: "xMidYMid slice",
			"aria-hidden": true,
		},
		...[300, 410, 530].map((r) => svg("circle", { cx: 500, cy: 500, r })),
		svg("path", { d: stars }),
		svg("g", {}, ...farWorlds.map(([cx, cy, r]) => svg("circle", { cx, cy, r }))),
	);
}
