/** The badge of each achievement. */

import { svg } from "./dom";

const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;

/** A star, or with many points a sun or a rosette. */
function star(x: number, y: number, outer: number, inner = outer / 2, points = 5): string {
	const corners = Array.from({ length: 2 * points }, (_, i) => {
		const [r, angle] = [i % 2 ? inner : outer, (i * Math.PI) / points];
		return `${(x + r * Math.sin(angle)).toFixed(2)} ${(y - r * Math.cos(angle)).toFixed(2)}`;
	});
	return `M${corners.join("L")}z`;
}

const box = "M4 5v15h16V5";
const ring = disc(12, 12, 9);
const page = "M4.5 6h15v14h-15zM8.5 3.5v4m7-4v4";
const bolt = "M13.5 2.5 6 13.5h5l-1 8 8-11.5h-5z";

/** A stroked path and a filled one, on a grid of 24. An achievement that has none gets a star. */
const emblems: Record<string, [string, string]> = {
	chain: ["M4.5 19.5 16 8", disc(4.5, 19.5, 1.6) + disc(9.5, 14.5, 2.4) + disc(16.5, 7.5, 4.2)],
	longChain: ["M3 7l2.5 1.5M21 17l-2.5-1.5M20.5 5 19 6.5M3.5 19 5 17.5", bolt],
	fullSet: [
		"",
		disc(16, 15, 5.2) + disc(5.5, 16.5, 3.4) + disc(7, 8, 2.5) + disc(13.2, 5, 1.7) + disc(18, 5.5, 1),
	],
	classicTop: [box, disc(12, 12.5, 4.6)],
	classicCrowd: [box, [9, 15].map((x) => disc(x, 15.3, 2) + disc(x, 9.3, 2)).join("")],
	grandGiant: ["m7 7 5-4.5L17 7", disc(12, 15, 6.2)],
	grandNoReserve: [`${ring}M5.7 18.3 18.3 5.7`, disc(12, 12, 3.2)],
	grandTop: ["", star(12, 12, 10.5, 7, 10)],
	grandTwoTops: ["", star(7, 15.5, 6.4, 4.4, 8) + star(17, 8.5, 6.4, 4.4, 8)],
	orbitLong: ["M20.5 12A8.5 8.5 0 1 1 17 5.1M17.5 1.5V5.5h-4", disc(12, 12, 3)],
	orbitChain: [`${ring}m-3.5 5.5 7 7m0-7-7 7`, ""],
	orbitTop: [disc(12, 12, 10), star(12, 12, 6.4, 4.3, 8)],
	dailyMedal: ["M2.5 20.5v-6h6v-3.5h7v5.5h6v4z", star(12, 5, 3.8)],
	dailyGold: [`m7 2 2.5 5M17 2l-2.5 5${disc(12, 14.5, 7.5)}`, star(12, 14.7, 4.2)],
	dailyStreak: [`${page}M9.3 11h5.4l-3.4 6`, ""],
	avalancheLast: ["M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18m0-18c0 9-9 9-9 18", "m9.5 20 2.5-3 2.5 3z"],
	avalancheMerges: [
		"",
		[0, 1, 2, 3]
			.flatMap((row) =>
				Array.from({ length: row + 1 }, (_, i) => disc(12 + 5.6 * i - 2.8 * row, 4 + 4.9 * row, 1.7)),
			)
			.join(""),
	],
	puzzleSome: ["m3 11 11 5m7 0-7 5", disc(8.5, 7.5, 3.3)],
	puzzleStars: ["", star(12, 7.5, 5.5) + star(5.5, 16, 4.4) + star(18.5, 16, 4.4)],
	puzzleMany: ["M7 21V3M3 21h10", "M7 4h13l-3.5 4.5L20 13H7z"],
	versusNormal: [
		"M4.5 8h15v12h-15zM12 8V4M9.5 16.5h5",
		disc(12, 3.5, 1) + disc(9, 12.3, 0.8) + disc(15, 12.3, 0.8),
	],
	versusHard: ["M5.5 21h13", "m3 6 5 4.5L12 3l4 7.5L21 6l-2.5 11h-13z"],
	versusFriends: ["", "M6.5 7 11 16H2zM17.5 6l4.5 6-4.5 6-4.5-6z"],
	games: ["", "M12 20.5C5 15.5 3 12 3 8.8 3 3.5 9.5 2.5 12 7.5c2.5-5 9-4 9 1.3 0 3.2-2 6.7-9 11.7z"],
};

/** A rosette in its mode's colour, or a faint one until it is earned. */
export function badge(name: string, mode: string, earned: boolean): SVGElement {
	const [stroked, filled] = emblems[name] ?? ["", star(12, 12, 10)];
	return svg(
		"svg",
		{
			class: "rosette",
			viewBox: "-10 -10 44 44",
			"data-of": mode,
			"data-earned": earned,
			"aria-hidden": true,
		},
		svg("path", { class: "edge", d: star(12, 12, 20.3, 18, 14) }),
		svg("path", { class: "face", d: disc(12, 12, 16) }),
		svg("path", { class: "sheen", d: "M.7 23.3A16 16 0 0 1 23.3 .7z" }),
		svg("g", {}, svg("path", { d: stroked }), svg("path", { d: filled, class: "filled" })),
	);
}
