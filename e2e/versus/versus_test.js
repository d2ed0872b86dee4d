import { game, sleep } from "../harness/helpers.js";

// Starts a match, and waits for its HUD.
export async function startMatch(options) {
	await game.restart({ mode: "versus", seed: 7, ...options });
	while (!game.shadowRoot.querySelector(".rim")) await sleep(10);
	display.run(2);
}

// Reads each board as it goes to the GPU. gpu.boards has the latest two, and gpu.outside every edge beyond a wall.
export function watchBoards(width, height) {
	window.gpu = { boards: [], read: 0, outside: [] };
	const spied = window[Symbol.for("accrete.spy")].of(game);
	// The calls reach the spy, which spares the time of painting them.
	[display.paints, spied.hidden] = [true, "all"];
	spied.listener = (bodies) => {
		gpu.read++;
		gpu.boards = [...gpu.boards.slice(-1), [...bodies]];
		for (let i = 0; i < bodies.length; i += 3) {
			const [x, y, r] = bodies.subarray(i, i + 3);
			const inside = Math.min(x - r, y - r, width - Math.fround(x + r), height - Math.fround(y + r)) >= 0;
			if (!inside) gpu.outside.push(`${x}, ${y}, radius ${r}`);
		}
	};
}

// Lists where the boards last drawn are not those of the state, in its order.
export function boardsAmiss() {
	return game.state().seats.flatMap(({ bodies }, seat) => {
		const want = bodies.flatMap(({ x, y, r }) => [x, y, r].map(Math.fround)).join();
		return bodies.length > 0 && want === gpu.boards[seat].join() ? [] : `seat ${seat} is drawn otherwise`;
	});
}

// Gives the page two gamepads, in pads.
export function fakePads() {
	const button = () => ({ pressed: false });
	const pad = (index) => ({
		index,
		id: "the same model",
		mapping: "standard",
		axes: [0, 0],
		buttons: Array.from({ length: 17 }, button),
	});
	window.pads = Object.assign([pad(0), pad(1)], { reads: 0 });
	navigator.getGamepads = () => {
		pads.reads++;
		return pads;
	};
}

export async function tapA(index) {
	for (const pressed of [true, false]) {
		pads[index].buttons[0].pressed = pressed;
		for (const seen = pads.reads; pads.reads < seen + 3; ) await sleep(5);
	}
}
