import { $, game } from "../harness/helpers.js";

// Lists what is wrong with the layout as it stands.
export function misfits() {
	const faults = [];
	const card = $("#card").hidden ? null : $("#card");
	const scope = card ?? $(".stage");
	const name = (e) => e.dataset.action ?? (e.id || e.className);
	// In a small frame a card may scroll under its title and its main button. The map and the rankings always may.
	const mayScroll = card && $("[data-compact], [data-card=map], [data-card=rankings]");
	const pinned = (e) => mayScroll && e.matches(".primary, header *");
	// The canvas of a match leaves room beside its inset, so there the boards' rims count.
	const boards = $("[data-mode=versus]") ? ".rim, .panel :is(.who, .tally, .coming)" : "#board";
	const parts = [
		...scope.querySelectorAll(
			`button, input, ${boards}, #score, #mark, #next, #ladder, .chip, .limit, .brand`,
		),
	]
		.filter((e) => e.offsetWidth > 0)
		.map((e) => ({ e, box: e.getBoundingClientRect() }));
	const frame = (card ?? game).getBoundingClientRect();
	if (frame.height > game.offsetHeight || frame.width > game.offsetWidth) faults.push("the card is cut off");
	if (
		(!mayScroll && scope.scrollHeight > scope.clientHeight + 1) ||
		scope.scrollWidth > scope.clientWidth + 1
	)
		faults.push("it scrolls");
	for (const [i, { e, box }] of parts.entries()) {
		const outOfView = (box.top < frame.top || box.bottom > frame.bottom) && (!mayScroll || pinned(e));
		if (box.left < frame.left || box.right > frame.right || outOfView) faults.push(`${name(e)} is cut off`);
		if (e.matches("button, input") && Math.min(box.width, box.height) < 23.9)
			faults.push(`${name(e)} is under 24 px`);
		if (e.matches(".key") && e.scrollWidth > e.clientWidth + 1) faults.push(`${name(e)} spills its words`);
		for (const other of parts.slice(i + 1)) {
			const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
			const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
			if (across > 1 && down > 1 && !e.contains(other.e) && pinned(e) === pinned(other.e))
				faults.push(`${name(e)} overlaps ${name(other.e)}`);
		}
	}
	return faults;
}
