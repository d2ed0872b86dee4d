/** Moves the board out from under a card that must not hide it. cards.css uses the lengths that are worked out here. */

/** Between the board and the card, and around the board's rim, in the card's em. */
const gap = 1.1;
const rim = 0.35;

/**
 * Puts the board above the card in an upright frame, and to its left in any other. The two are centred together, and the board
 * shrinks if it has to.
 */
export function makeRoom(
	root: HTMLElement,
	board: HTMLElement,
	card: HTMLElement,
	signal: AbortSignal,
): void {
	const scrim = card.parentElement as HTMLElement;
	const arrange = (): void => {
		if (card.offsetWidth === 0 || board.offsetWidth === 0) return;
		const style = getComputedStyle(scrim);
		const [top, right, bottom, left, em] = [
			style.paddingTop,
			style.paddingRight,
			style.paddingBottom,
			style.paddingLeft,
			style.fontSize,
		].map(Number.parseFloat) as [number, number, number, number, number];
		const [width, height] = [scrim.clientWidth - left - right, scrim.clientHeight - top - bottom];
		const across = width > height;
		const scale = Math.min(
			1,
			(width - rim * em - (across ? card.offsetWidth + gap * em : 0)) / board.offsetWidth,
			(height - rim * em - (across ? 0 : card.offsetHeight + gap * em)) / board.offsetHeight,
		);
		const boardShift = ((across ? card.offsetWidth : card.offsetHeight) + gap * em) / 2;
		const cardShift = (scale * (across ? board.offsetWidth : board.offsetHeight) + gap * em) / 2;
		const [x, y] = middleOf(board, root);
		const toX = left + width / 2 - x - (across ? boardShift : 0);
		const toY = top + height / 2 - y - (across ? 0 : boardShift);
		root.style.setProperty("--board-scale", String(scale));
		root.style.setProperty("--board-shift", `${toX}px ${toY}px`);
		root.style.setProperty("--card-shift", across ? `${cardShift}px 0` : `0 ${cardShift}px`);
	};
	const observer = new ResizeObserver(arrange);
	for (const element of [card, board, board.parentElement as HTMLElement]) observer.observe(element);
	signal.addEventListener("abort", () => observer.disconnect());
}

/** Where an element's middle lies in `root`, before any transform. */
function middleOf(element: HTMLElement, root: HTMLElement): [number, number] {
	let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
	for (let at = element; at !== root; at = at.offsetParent as HTMLElement) {
		x += at.offsetLeft;
		y += at.offsetTop;
	}
	return [x, y];
}
