/** Chooses where the HUD goes, so that the board is as large as it can be. The lengths in em match tall.css, roomy.css and wide.css. */

interface Layout {
	/** Bars above and below the board, or columns beside it. */
	shape: "tall" | "wide";
	/** How much spare room the HUD may spread into: from 0 to 2 when tall, 0 or 1 when wide. */
	room: number;
	/** The size of 1em, in CSS pixels. */
	unit: number;
	width: number;
	height: number;
	/** The height that is left over, in CSS pixels. */
	spare: number;
}

/** Below this many pixels to the em, labels cannot be read nor buttons hit. */
const leastUnit = 11.5;
const edge = 1.1;
const bars = 11.6;
const columns = 23.6;
const transport = 3.4;
const tallerBars = [6.5, 11];
const widerColumns = { more: 4, height: 30 };

export function arrange(width: number, height: number, aspect: number, replay: boolean): Layout {
	const floor = Math.min(leastUnit, width / 22, height / 26);
	const fit = (shape: Layout["shape"], wanted: number, across: number, down: number): Layout => {
		const unit = Math.max(floor, wanted);
		const board = Math.max(1, Math.floor(Math.min(width - across * unit, (height - down * unit) * aspect)));
		const spareDown = (height - board / aspect) / unit - down;
		const spareAcross = (width - board) / unit - across;
		const room =
			shape === "tall"
				? tallerBars.filter((more) => spareDown >= more).length
				: Number(spareAcross >= widerColumns.more && height / unit >= widerColumns.height);
		return { shape, room, unit, width: board, height: board / aspect, spare: spareDown * unit };
	};
	const tall = fit("tall", Math.min(width / 22.5, 9 + height / 110), edge, bars);
	const wide = fit(
		"wide",
		Math.min(width / 50, height / 27, 8 + height / 54),
		columns,
		replay ? 1.4 + transport : 1.4,
	);
	return wide.width > tall.width ? wide : tall;
}
