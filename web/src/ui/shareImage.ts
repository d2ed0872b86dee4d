/** The picture of a game that a player shares. */

import type { Context } from "./context";
import { h } from "./dom";
import { letteringHeight, typeset, wordmarkColours } from "./lettering";
import { penFor } from "./pieces";

/** The least width of the board in a picture that is worth keeping, in pixels. */
export const posterWidth = 720;

/** The board in a frame, under the wordmark and the score. Lengths are pixels of a poster whose board is `posterWidth` across. */
export function poster({ engine, text }: Context, boardPixels: number): HTMLCanvasElement {
	const [margin, header] = [40, 150];
	const board = engine.picture(boardPixels);
	const scale = boardPixels / posterWidth;
	const boardHeight = board.height / scale;
	const [width, height] = [posterWidth + 2 * margin, boardHeight + header + margin];
	const canvas = h("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
	const pen = penFor(canvas);
	pen.scale(scale, scale);
	const dusk = pen.createLinearGradient(0, 0, 0, height);
	dusk.addColorStop(0, "#2c2170");
	dusk.addColorStop(1, "#8a3f8c");
	pen.fillStyle = dusk;
	pen.fillRect(0, 0, width + 1, height + 1);
	pen.lineCap = pen.lineJoin = "round";
	pen.lineWidth = 20;
	pen.strokeStyle = "#ffcf5c";
	pen.strokeRect(margin, header, posterWidth, boardHeight);
	pen.drawImage(board, margin, header, posterWidth, boardHeight);

	const { mode, score } = engine.hud;
	pen.font = "bold 28px ui-rounded, system-ui, sans-serif";
	pen.fillStyle = "#f6f2ff";
	pen.fillText(text.mode(mode ?? "").name, margin, 118);
	write(pen, "Accrete", margin - 10, 22, 62, wordmarkColours);
	const size = 100;
	const digits = (typeset(String(score)).width * size) / letteringHeight;
	write(pen, String(score), width - margin + 10 - digits, 24, size, []);
	return canvas;
}

function write(
	pen: CanvasRenderingContext2D,
	words: string,
	left: number,
	top: number,
	height: number,
	inks: string[],
): void {
	const scale = height / letteringHeight;
	for (const outline of [true, false]) {
		for (const [i, { x, y, path }] of typeset(words).strokes.entries()) {
			pen.save();
			pen.transform(scale, 0, 0, scale, left + x * scale, top + y * scale);
			pen.lineWidth = outline ? 7 : 3.3;
			pen.strokeStyle = outline ? "#1a1240" : (inks[i] ?? "#ffcf5c");
			pen.stroke(new Path2D(path));
			pen.restore();
		}
	}
}
