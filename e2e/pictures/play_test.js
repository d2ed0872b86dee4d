import { $ } from "../harness/helpers.js";

// Takes over the page's frames, so that none is missed however slow a screenshot is.
export function takeOverFrames() {
	const due = new Map();
	let id = 1e6,
		now = performance.now();
	window.requestAnimationFrame = (job) => {
		due.set(++id, job);
		return id;
	};
	window.cancelAnimationFrame = (id) => due.delete(id);
	window.film = (steps) => {
		for (; steps > 0; steps--) {
			now += 1000 / 60;
			for (const [id, job] of [...due]) if (due.delete(id)) job(now);
		}
	};
	window.aim = (share) => {
		const box = $("canvas").getBoundingClientRect();
		const at = {
			clientX: box.x + box.width * share,
			clientY: box.y + 9,
			pointerType: "mouse",
			isPrimary: true,
			bubbles: true,
		};
		$("canvas").dispatchEvent(new PointerEvent("pointermove", at));
	};
}
