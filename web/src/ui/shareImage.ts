/** The picture of a game that a player shares. */

import { titleFont } from "./brand";
import type { Context } from "./context";
import { dailyName } from "./dailyText";
import { h } from "./dom";
import { letteringHeight, typeset, wordmarkColours } from "./lettering";
import { medalShapes } from "./medal";
import { penFor } from "./pieces";

/** The least width of the board in a picture that is worth keeping, in pixels. */
export const posterWidth = 720;

/** Our own poster's colours. */
const dusk = {
	background: "#2c2170",
	panel: "#8a3f8c",
	frame: "#ffcf5c",
	caption: "#f6f2ff",
	title: "#ffcf5c",
	accent: "#ffcf5c",
	outline: "#1a1240",
};

/** The board in a frame, under the game's name and the score; or a match's two, under its rounds. Lengths are pixels of a poster whose board is `posterWidth` across. */
export function poster({ engine, text, skin, preferences }: Context, boardPixels: number): HTMLCanvasElement {
	const [margin, header] = [40, 150];
	const board = engine.picture(boardPixels);
	const scale = boardPixels / posterWidth;
	const boardHeight = board.height / scale;
	const [width, height] = [posterWidth + 2 * margin, boardHeight + header + margin];
	const canvas = h("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
	const pen = penFor(canvas);
	pen.scale(scale, scale);
	const colors = { ...dusk, ...preferences.palette };
	const ground = pen.createLinearGradient(0, 0, 0, height);
	ground.addColorStop(0, colors.background);
	ground.addColorStop(1, colors.panel);
	pen.fillStyle = ground;
	pen.fillRect(0, 0, width + 1, height + 1);
	pen.lineCap = pen.lineJoin = "round";
	const { versus } = engine.hud;
	pen.lineWidth = versus ? 10 : 20;
	pen.strokeStyle = colors.frame;
	const unit = posterWidth / (versus?.beside.width ?? posterWidth);
	for (const { x, y, w, h } of versus?.beside.boards ?? [{ x: 0, y: 0, w: posterWidth, h: boardHeight }])
		pen.strokeRect(margin + x * unit, header + y * unit, w * unit, h * unit);
	pen.drawImage(board, margin, header, posterWidth, boardHeight);

	const [{ mode, date, attempt, par }, { score, assisted }] = [engine.hud, engine.ask.summary()];
	pen.font = `bold 28px ${titleFont}`;
	pen.fillStyle = colors.caption;
	const size = 100;
	const result = versus
		? `${versus.sides[versus.mine]?.wins}-${versus.sides[1 - versus.mine]?.wins}`
		: String(score);
	const digits = (typeset(result).width * size) / letteringHeight;
	write(pen, result, width - margin + 10 - digits, 24, size, [], colors);

	const room = posterWidth - digits - 10;
	const caption = [
		date === null ? text.mode(mode ?? "").name : dailyName(text, date),
		attempt > 1 ? text.say("attempt", attempt) : par > 0 && `${text.say("par")} ${text.number(par)}`,
	];
	pen.fillText(caption.filter(Boolean).join(" · "), margin, 118, room);
	if (date !== null && attempt === 1 && !assisted)
		hang(pen, engine.ask.day(date).medal, width - margin - 150, header - 14);
	const logo = skin.pictures.get("logo");
	if (logo) {
		const fit = Math.min(room / logo.width, 74 / logo.height);
		pen.imageSmoothingQuality = "high";
		pen.drawImage(logo, margin, 14, logo.width * fit, logo.height * fit);
	} else if (skin.branded) {
		pen.font = `900 52px ${titleFont}`;
		pen.font = `900 ${Math.max(26, 52 * Math.min(1, room / pen.measureText(text.title).width))}px ${titleFont}`;
		pen.fillStyle = colors.title;
		pen.fillText(text.title, margin, 74, room);
	} else write(pen, text.title, margin - 10, 22, 62, preferences.palette ? [] : wordmarkColours, colors);
	return canvas;
}

/** Hangs a medal from the top of the frame. */
function hang(pen: CanvasRenderingContext2D, rank: number, left: number, top: number): void {
	const scale = 5.5;
	pen.save();
	pen.transform(scale, 0, 0, scale, left, top);
	for (const [path, colour] of medalShapes(rank)) {
		pen.fillStyle = colour;
		pen.fill(new Path2D(path));
	}
	pen.restore();
}

function write(
	pen: CanvasRenderingContext2D,
	words: string,
	left: number,
	top: number,
	height: number,
	inks: string[],
	colors: typeof dusk,
): void {
	const scale = height / letteringHeight;
	for (const outline of [true, false]) {
		for (const [i, { x, y, path }] of typeset(words).strokes.entries()) {
			pen.save();
			pen.transform(scale, 0, 0, scale, left + x * scale, top + y * scale);
			pen.lineWidth = outline ? 7 : 3.3;
			pen.strokeStyle = outline ? colors.outline : (inks[i] ?? colors.accent);
			pen.stroke(new Path2D(path));
			pen.restore();
		}
	}
}
