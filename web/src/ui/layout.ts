/** Chooses where the HUD goes, so that the board is as large as it can be. The lengths in em match tall.css, roomy.css, wide.css and compact.css. */

interface Layout {
	/** Bars above and below the board, or columns beside it. In a small frame, thin strips or one rail. */
	shape: "tall" | "wide" | "strips" | "rail";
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
const bars = 9.7;
const columns = 23.6;
/** What a replay's controls add. */
const transport = { tall: 1, wide: 3.4 };
const tallerBars = [7, 11.5];
/** The columns shrink to this share of their size for a board that can use the width. */
const narrowestColumns = 0.75;
const widerColumns = { more: 4, height: 30 };
/** A frame lower than `height`, or smaller both ways than `box`, has no room for the whole HUD. */
const small = { height: 300, box: { width: 540, height: 460 } };
/** A low frame gives up the whole HUD too if the board is then this many times as wide, as two side by side are. */
const worthCompacting = 1.25;
const compact = { edge: 0.9, strips: 7.6, rail: 5.7, railHeight: 20, transport: 2.3, mostUnit: 16 };

export function arrange(width: number, height: number, aspect: number, replay: boolean): Layout {
	const isSmall = height < small.height || (width < small.box.width && height < small.box.height);
	const compacted = arrangeCompact(width, height, aspect, replay);
	if (isSmall) return compacted;
	const whole = arrangeWhole(width, height, aspect, replay);
	return height < small.box.height && compacted.width > worthCompacting * whole.width ? compacted : whole;
}

function arrangeCompact(width: number, height: number, aspect: number, replay: boolean): Layout {
	const below = replay ? compact.transport : 0;
	const fit = (shape: Layout["shape"], unit: number, across: number, down: number): Layout => {
		const board = boardWidth(width - across * unit, height - (down + below) * unit, aspect);
		return { shape, room: 0, unit, width: board, height: board / aspect, spare: 0 };
	};
	// The HUD grows only into room that the board cannot use.
	const grown = (free: number, most: number): number =>
		Math.min(Math.max(leastUnit, free), most, compact.mostUnit);
	const stripsUnit = grown((height - width / aspect) / (compact.strips + below), width / 22);
	const railUnit = grown(replay ? 0 : (width - height * aspect) / compact.rail, height / compact.railHeight);
	const strips = fit("strips", stripsUnit, compact.edge, compact.strips);
	const rail = fit("rail", railUnit, compact.rail, compact.edge);
	return rail.width > strips.width ? rail : strips;
}

function boardWidth(freeWidth: number, freeHeight: number, aspect: number): number {
	return Math.max(1, Math.floor(Math.min(freeWidth, freeHeight * aspect)));
}

function arrangeWhole(width: number, height: number, aspect: number, replay: boolean): Layout {
	const floor = Math.min(leastUnit, width / 22, height / 26);
	const fit = (shape: Layout["shape"], wanted: number, across: number, down: number): Layout => {
		const unit = Math.max(floor, wanted);
		const board = boardWidth(width - across * unit, height - down * unit, aspect);
		const spareDown = (height - board / aspect) / unit - down;
		const spareAcross = (width - board) / unit - across;
		const room =
			shape === "tall"
				? tallerBars.filter((more) => spareDown >= more).length
				: Number(spareAcross >= widerColumns.more && height / unit >= widerColumns.height);
		return { shape, room, unit, width: board, height: board / aspect, spare: spareDown * unit };
	};
	const tall = fit(
		"tall",
		Math.min(width / 22.5, 9 + height / 110),
		edge,
		bars + (replay ? transport.tall : 0),
	);
	const down = 1.4 + (replay ? transport.wide : 0);
	const full = Math.min(width / 50, height / 27, 8 + height / 54);
	const leftOver = (width - (height - down * full) * aspect) / columns;
	const wide = fit("wide", Math.min(full, Math.max(narrowestColumns * full, leftOver)), columns, down);
	return wide.width > tall.width ? wide : tall;
}
