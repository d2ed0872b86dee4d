import { $, game } from "../harness/helpers.js";

// Plays a board as most clones do: Matter's own runner and renderer, and merging on collision.
export function startClone({ bodies, radii, width, height, gravity, heldY, scale }) {
	const { Bodies, Composite, Engine, Events, Render, Runner } = Matter;
	const engine = Engine.create({ gravity: { y: (gravity * scale) / 1000 } });
	const [w, h] = [width * scale, height * scale];
	const add = (x, y, tier) =>
		Composite.add(
			engine.world,
			Bodies.circle(x, y, radii[tier] * scale, { restitution: 0.1, friction: 0.3, tier }),
		);
	for (const wall of [
		[w / 2, h + 50, w, 100],
		[-50, h / 2, 100, 2 * h],
		[w + 50, h / 2, 100, 2 * h],
	]) {
		Composite.add(engine.world, Bodies.rectangle(...wall, { isStatic: true }));
	}
	for (const { x, y, tier } of bodies) add(x * scale, h - y * scale, tier);
	Events.on(engine, "collisionStart", ({ pairs }) => {
		for (const { bodyA: a, bodyB: b } of pairs) {
			if (a.tier === undefined || a.tier !== b.tier || a.gone || b.gone || !radii[a.tier + 1]) continue;
			a.gone = b.gone = true;
			Composite.remove(engine.world, [a, b]);
			add((a.position.x + b.position.x) / 2, (a.position.y + b.position.y) / 2, a.tier + 1);
		}
	});
	Render.run(
		Render.create({ element: document.body, engine, options: { width: w, height: h, wireframes: false } }),
	);
	Runner.run(Runner.create(), engine);
	window.drop = (x, tier) => add(x * scale, h - heldY * scale, tier);
}

// Gives our page the clone's drop, and notes the tiers for the clone to follow.
export function dropOnOurBoard() {
	window.tiers = [];
	window.drop = (x) => game.drop(x);
	game.addEventListener("accrete-drop", (event) => tiers.push(event.detail.tier));
}

// Makes the same drops for every seat, until the boards hold that many bodies.
export function fillBoards(seats, bodies) {
	Object.assign(window, { tiers: [], refused: 0 });
	window.drop = (x) => {
		for (let seat = 0; seat < seats; seat++) if (!game.drop(x, seat)) window.refused++;
	};
	for (let i = 0; game.state().bodies.length < bodies && !window.refused; i++) {
		drop((i * 37) % 100);
		game.step(90);
	}
}

// Runs 60 frames and makes one drop in each second.
export async function playSeconds(from, to) {
	for (let frame = 60 * from; frame < 60 * to; frame++) {
		await new Promise((resolve) =>
			setTimeout(() => {
				const i = frame / 60;
				if (frame % 60 === 0) drop(15 + ((i * 37) % 70), tiers[i]);
				resolve(display.run(1));
			}, 16),
		);
	}
}

// Moves a pressed pointer from wall to wall.
export async function sweep(frames) {
	const canvas = $("canvas");
	const box = canvas.getBoundingClientRect();
	for (let i = 0; i < frames; i++) {
		const clientX = box.x + box.width * Math.abs((i % 300) / 150 - 1);
		canvas.dispatchEvent(new PointerEvent(i ? "pointermove" : "pointerdown", { clientX }));
		await stopwatch.run(1);
	}
}
