import type { Board, Material } from "../engine/messages";
import type { Engine } from "../engine/types";
import { defaultSkin, hasPicture, type Skin } from "../skin/skin";
import { h, set } from "./dom";

/** Device pixels across the one picture of each tier from which all icons are scaled. */
const masterSize = 192;

/** The longer side of a picture of a board, in em. */
const boardSize = 4.6;
/** As in view/obstacles.go. */
const materialColors: Partial<Record<Material, string>> = { springy: "#f56f9e", slippery: "#8fdcf7" };

/** Pictures of pieces for the HUD and the cards. They are canvases because a strict policy forbids data: images. */
export class Pieces {
	#engine: Engine;
	#skin = defaultSkin;
	#sheet: HTMLCanvasElement | undefined;
	#pixelsPerEm = 16;

	constructor(engine: Engine) {
		this.#engine = engine;
	}

	setSkin(skin: Skin): void {
		if (skin === this.#skin) return;
		this.#skin = skin;
		this.#sheet = undefined;
	}

	/** A piece that is about `size` em across. Its CSS gives the exact size. */
	create(tier: number | null, size: number): HTMLCanvasElement {
		const canvas = h("canvas", { class: "piece", "data-size": size, "aria-hidden": true });
		canvas.style.setProperty("--size", `${size}em`);
		this.paint(canvas, tier);
		return canvas;
	}

	/** A piece for the title of a card. With a skin that has only a few pictures, it is one of those. */
	mascot(tier: number): HTMLCanvasElement {
		const own = [...this.#skin.names.keys()].filter((other) => hasPicture(this.#skin, other));
		return this.create(own[tier % own.length] ?? tier, 2.7);
	}

	paint(canvas: HTMLCanvasElement, tier: number | null): void {
		const pixels = Math.min(masterSize, Math.ceil(Number(canvas.dataset.size) * this.#pixelsPerEm));
		set(canvas, { "data-tier": tier });
		canvas.width = canvas.height = pixels;
		if (tier === null) return;
		this.#stamp(penFor(canvas), tier, 0, 0, pixels);
	}

	/** Paints a small picture of a saved board. Its CSS gives the size and the sky. */
	paintBoard(canvas: HTMLCanvasElement, { width, height, line, core, pieces, segments }: Board): void {
		const scale = (boardSize * this.#pixelsPerEm) / Math.max(width, height);
		canvas.width = Math.round(width * scale);
		canvas.height = Math.round(height * scale);
		const pen = penFor(canvas);
		pen.fillStyle = pen.strokeStyle = "#9999";
		if (core > 0) {
			pen.arc(canvas.width / 2, canvas.height / 2, line * scale, 0, 2 * Math.PI);
			pen.stroke();
		} else pen.fillRect(0, (height - line) * scale, canvas.width, 1);
		const stone = this.#skin.palettes[0]?.frame ?? "#b9b2e6";
		pen.lineCap = "round";
		for (const { fromX, fromY, toX, toY, r, material } of segments) {
			pen.strokeStyle = materialColors[material] ?? stone;
			pen.lineWidth = Math.max(1, 2 * r * scale);
			pen.beginPath();
			pen.moveTo(fromX * scale, (height - fromY) * scale);
			// A canvas leaves out a line of no length, which a peg's is.
			pen.lineTo(toX * scale + 0.01, (height - toY) * scale);
			pen.stroke();
		}
		for (const { x, y, r, tier } of pieces) {
			const [left, top, size] = [(x - r) * scale, (height - y - r) * scale, 2 * r * scale];
			if (tier !== null) this.#stamp(pen, tier, left, top, size);
			else {
				pen.beginPath();
				pen.roundRect(left, top, size, size, size);
				pen.fill();
			}
		}
		set(canvas, { "data-painted": true });
	}

	#stamp(pen: CanvasRenderingContext2D, tier: number, left: number, top: number, size: number): void {
		if (!this.#engine.hud.contextLost) this.#sheet ??= this.#engine.icons(masterSize);
		if (!this.#sheet) return;
		// Smoothing thousands of specks would take seconds, and change nothing that can be seen.
		pen.imageSmoothingQuality = size > 4 ? "high" : "low";
		pen.drawImage(this.#sheet, tier * masterSize, 0, masterSize, masterSize, left, top, size, size);
	}

	/** Paints every piece within `scope` again, for a new size of the em. */
	rescale(scope: Element, unit: number): void {
		// Half as much again, since roomy layouts and cards enlarge them.
		this.#pixelsPerEm = 1.5 * unit * devicePixelRatio;
		for (const canvas of scope.querySelectorAll<HTMLCanvasElement>(".piece[data-tier]")) {
			this.paint(canvas, Number(canvas.dataset.tier));
		}
	}
}

/** A context in main memory: these canvases are small, and so outlive a reset of the GPU. */
export function penFor(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
	return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
