/** A small picture of each mode, made of the game's own pieces so that it follows a skin. */

import { h, svg } from "./dom";
import type { Pieces } from "./pieces";

/** On a grid of 100, with y down. */
interface Scene {
	/** Paths behind the pieces: one that is stroked, one that is dotted and one that is filled. */
	solid?: string;
	dotted?: string;
	filled?: string;
	/** Each is its tier, x, y and radius. */
	pieces: [number, number, number, number][];
}

/** Rows of small pieces that narrow toward the stream that feeds them. */
function heap(): Scene["pieces"] {
	return [6, 5, 4, 1, 1, 1].flatMap((count, row) =>
		Array.from({ length: count }, (_, i): Scene["pieces"][number] => {
			const falling = Math.max(0, row - 2);
			const x = 50 + 16 * (i - (count - 1) / 2) + (falling ? 8 * (row % 2) - 4 : 0);
			return [(2 * row + i) % 6, x, 91 - 14 * row - 3.5 * falling, 8];
		}),
	);
}

const scenes: Record<string, Scene> = {
	classic: {
		dotted: "M72 28v26",
		pieces: [
			[5, 29, 73, 26],
			[3, 74, 80, 19],
			[1, 20, 35, 13],
			[2, 72, 22, 15],
		],
	},
	grand: {
		pieces: [
			[10, 60, 63, 36],
			[7, 21, 26, 18],
			[3, 14, 87, 12],
			[0, 84, 17, 8],
		],
	},
	daily: {
		solid: "M16 20h68v68H16zM34 10v14M66 10v14",
		filled: "M16 20h68v15H16z",
		pieces: [[5, 50, 61, 21]],
	},
	avalanche: { pieces: heap() },
	orbit: {
		dotted: "M50 8a42 42 0 1 0 .1 0",
		filled: "M50 43a7 7 0 1 0 .1 0",
		pieces: [
			[6, 33, 62, 16],
			[4, 66, 61, 14],
			[2, 41, 35, 12],
			[0, 62, 39, 9],
			[1, 82, 20, 11],
		],
	},
	puzzle: {
		solid: "M4 42 50 58M96 66 78 76",
		dotted: "M44 38q20 4 21 26",
		filled: "M80 18a6 6 0 1 0 .1 0M60 10a4 4 0 1 0 .1 0M88 42a4 4 0 1 0 .1 0",
		pieces: [
			[3, 24, 30, 15],
			[3, 60, 84, 15],
		],
	},
	versus: {
		filled: "M60 2 40 52h10l-9 46 21-55H51z",
		pieces: [
			[6, 22, 34, 21],
			[4, 78, 68, 21],
			[0, 14, 86, 9],
			[1, 85, 18, 9],
		],
	},
};

/** The picture is about `size` em across. A mode that has none of its own gets Classic's. */
export function modePicture(pieces: Pieces, mode: string, size: number): HTMLElement {
	const scene = scenes[mode] ?? (scenes.classic as Scene);
	const paths = (["solid", "dotted", "filled"] as const).map(
		(kind) => scene[kind] && svg("path", { d: scene[kind], class: kind }),
	);
	const discs = scene.pieces.map(([tier, x, y, r]) => {
		const piece = pieces.create(tier, (size * r) / 50);
		Object.assign(piece.style, { left: `${x - r}%`, top: `${y - r}%`, width: `${2 * r}%` });
		return piece;
	});
	return h(
		"div",
		{ class: "mode-picture", "data-picture": mode, "aria-hidden": true },
		svg("svg", { viewBox: "0 0 100 100" }, ...paths),
		...discs,
	);
}
