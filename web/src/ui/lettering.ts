/** Our own digits and wordmark, drawn as strokes, so that they look the same whatever fonts a device has. */

import { svg } from "./dom";

/** Each glyph is its width and its centre line, 16 high. */
const glyphs: Record<string, [number, string]> = {
	0: [10, "M5 0C1.5 0 0 3.5 0 8s1.5 8 5 8 5-3.5 5-8-1.5-8-5-8"],
	1: [7, "M.5 3.5 5.5 0v16"],
	2: [10, "M.5 3.5C1.5-1.5 10-1.2 9.5 4.5 9.2 8 3 11 .5 16H10"],
	3: [10, "M.8 2C4-1.5 9.3-.2 9 3.8 8.8 6.5 6.5 7.5 4.5 7.5 8 7.5 10 9.5 9.7 12 9.2 16.8 2.5 17.2.3 13.5"],
	4: [10, "M4 0 0 11.5h10.5M8 6v10"],
	5: [10, "M9 0H2l-.8 7C5 5 10 6.5 9.7 11.2 9.4 16.8 2.5 17.2.4 13.7"],
	6: [10, "M7.5 0C3 1 .2 6 .2 11.2a4.8 4.8 0 0 0 9.6 0 4.8 4.8 0 0 0-9.6 0"],
	7: [10, "M0 0h10L3.5 16"],
	8: [10, "M5 0a4 3.6 0 0 0 0 7.2 4.8 4.4 0 0 1 0 8.8 4.8 4.4 0 0 1 0-8.8A4 3.6 0 0 0 5 0"],
	9: [10, "M2.5 16C7 15 9.8 10 9.8 4.8a4.8 4.8 0 0 0-9.6 0 4.8 4.8 0 0 0 9.6 0"],
	"-": [6, "M0 8.5h6"],
	A: [13, "M0 16 6.5 0 13 16M2.5 11.5h8"],
	c: [9, "M9 6.2a5.5 5.5 0 1 0 0 8.6"],
	r: [6, "M0 5v11m0-5q0-6 6-6"],
	e: [11, "M.3 10.5H11a5.5 5.5 0 1 0-1.8 4.1"],
	t: [6, "M2 .5v12Q2 16 6 16M-.5 5H6"],
};

const spacing = 4.6;
/** Room for the outline on each side. */
const margin = 4.5;
export const letteringHeight = 16 + 2 * margin;

/** The letters of the wordmark take the colours of the pieces. */
export const wordmarkColours = ["#ffcf33", "#5fe0d2", "#ff9466", "#a8dcff", "#7fdc8f", "#d3a4ff", "#ffa6c1"];

interface Line {
	width: number;
	strokes: { x: number; y: number; path: string }[];
}

export function typeset(text: string): Line {
	let x = margin;
	const strokes = [...text].map((character) => {
		const [width, path] = glyphs[character] ?? [0, ""];
		x += width + spacing;
		return { x: x - width - spacing, y: margin, path };
	});
	return { width: x - spacing + margin, strokes };
}

export function lettering(text: string, colours: string[] = []): SVGElement {
	const { width, strokes } = typeset(text);
	const layer = (name: string, inks: string[]): SVGElement =>
		svg(
			"g",
			{ class: name },
			...strokes.map(({ x, y, path }, i) =>
				svg("path", { d: path, transform: `translate(${x} ${y})`, stroke: inks[i] }),
			),
		);
	return svg(
		"svg",
		{ class: "lettering", viewBox: `0 0 ${width} ${letteringHeight}`, "aria-hidden": true },
		layer("outline", []),
		layer("ink", colours),
	);
}

export function wordmark(): SVGElement {
	return lettering("Accrete", wordmarkColours);
}
