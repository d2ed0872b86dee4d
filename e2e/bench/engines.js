// Each engine takes a scene and returns {step(n), centres(), free()}, in the scene's units.
// It may add untimed(), the milliseconds so far that its steps spent outside the engine.
// The peers keep their default solver settings and get our material.

const metres = 0.1; // to a unit
const stepTime = 1 / 60;

const fromMetres = ({ x, y }) => ({ x: x / metres, y: y / metres });

/** The walls as thick slabs: [x, y, half width, half height]. */
function slabs({ width, height }, scale) {
	const thick = 50;
	return [
		[width / 2, -thick, width / 2 + 2 * thick, thick],
		[width / 2, height + thick, width / 2 + 2 * thick, thick],
		[-thick, height / 2, thick, height / 2],
		[width + thick, height / 2, thick, height / 2],
	].map((slab) => slab.map((length) => length * scale));
}

function repeat(step) {
	return (n) => {
		for (let i = 0; i < n; i++) step();
	};
}

function once(make) {
	let made;
	return () => {
		made ??= make();
		return made;
	};
}

async function accrete(scene) {
	const game = document.querySelector("accrete-game");
	game.pause();
	await game.load(scene);
	return {
		step: (n) => game.step(n),
		centres: () => game.state().bodies,
		free: () => game.load({ bodies: [] }),
	};
}

// The SIMD build, named outright: the package's entry would fall back to the plain one unseen.
const loadBox2D = once(async () => {
	const module = await import("/npm/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.mjs");
	return module.default({ pthreadCount: 0 });
});

async function box2d(scene) {
	const b2 = await loadBox2D();
	const worldDef = b2.b2DefaultWorldDef();
	worldDef.gravity = new b2.b2Vec2(0, scene.attractor ? 0 : -scene.gravity * metres);
	worldDef.enableSleep = scene.sleep;
	const world = b2.b2CreateWorld(worldDef);
	const shape = box2dShape(b2, scene);

	const def = b2.b2DefaultBodyDef();
	const box = b2.b2CreateBody(world, def);
	for (const [x, y, w, h] of slabs(scene, metres)) {
		b2.b2CreatePolygonShape(box, shape, b2.b2MakeOffsetBox(w, h, new b2.b2Vec2(x, y), b2.b2Rot_identity));
	}
	addObstacles(b2, box, scene);
	def.type = b2.b2BodyType.b2_dynamicBody;
	const circle = new b2.b2Circle();
	circle.center = new b2.b2Vec2(0, 0);
	const bodies = scene.bodies.map(({ x, y, vx, vy, r }) => {
		const [at, velocity] = [new b2.b2Vec2(x * metres, y * metres), new b2.b2Vec2(vx * metres, vy * metres)];
		def.position = at;
		def.linearVelocity = velocity;
		at.delete();
		velocity.delete();
		circle.radius = r * metres;
		const body = b2.b2CreateBody(world, def);
		b2.b2CreateCircleShape(body, shape, circle);
		return body;
	});
	const centre = (body) => {
		const at = b2.b2Body_GetPosition(body);
		const found = fromMetres(at);
		at.delete();
		return found;
	};

	// Box2D has no attractor, so a script pulls each body. That is not counted as its time.
	let untimed = 0;
	const force = new b2.b2Vec2(0, 0);
	const attract = () => {
		const start = performance.now();
		for (const body of bodies) {
			const { x, y } = centre(body);
			const [dx, dy] = [scene.attractor.x - x, scene.attractor.y - y];
			const strength = (b2.b2Body_GetMass(body) * scene.gravity * metres) / Math.hypot(dx, dy);
			force.Set(dx * strength, dy * strength);
			b2.b2Body_ApplyForceToCenter(body, force, false);
		}
		untimed += performance.now() - start;
	};
	const defaultSubsteps = 4;
	return {
		step: repeat(() => {
			if (scene.attractor) attract();
			b2.b2World_Step(world, stepTime, defaultSubsteps);
		}),
		untimed: () => untimed,
		centres: () => bodies.map(centre),
		free: () => b2.b2DestroyWorld(world),
	};
}

/** Pegs become circles, and rails, which have no thickness in these scenes, become segments. */
function addObstacles(b2, box, scene) {
	const shape = box2dShape(b2, scene);
	const vector = (x, y) => new b2.b2Vec2(x * metres, y * metres);
	for (const { x, y, r, points } of scene.obstacles ?? []) {
		if (!points) {
			const circle = new b2.b2Circle();
			circle.center = vector(x, y);
			circle.radius = r * metres;
			b2.b2CreateCircleShape(box, shape, circle);
			continue;
		}
		for (let i = 1; i < points.length; i++) {
			const segment = new b2.b2Segment();
			segment.point1 = vector(...points[i - 1]);
			segment.point2 = vector(...points[i]);
			b2.b2CreateSegmentShape(box, shape, segment);
		}
	}
}

function box2dShape(b2, scene) {
	const shape = b2.b2DefaultShapeDef();
	const material = shape.material;
	material.friction = scene.friction;
	material.restitution = scene.restitution;
	shape.material = material;
	return shape;
}

const loadRapier = once(async () => {
	const module = await import("/npm/@dimforge/rapier2d-simd-compat/rapier.mjs");
	await module.init();
	return module;
});

async function rapier(scene) {
	const { World, ColliderDesc, RigidBodyDesc } = await loadRapier();
	const world = new World({ x: 0, y: -scene.gravity * metres });
	const material = (collider) => collider.setFriction(scene.friction).setRestitution(scene.restitution);
	for (const [x, y, w, h] of slabs(scene, metres)) {
		world.createCollider(material(ColliderDesc.cuboid(w, h).setTranslation(x, y)));
	}
	const bodies = scene.bodies.map(({ x, y, r }) => {
		const def = RigidBodyDesc.dynamic().setTranslation(x * metres, y * metres);
		const body = world.createRigidBody(def.setCanSleep(scene.sleep));
		world.createCollider(material(ColliderDesc.ball(r * metres)), body);
		return body;
	});
	return {
		step: repeat(() => world.step()),
		centres: () => bodies.map((body) => fromMetres(body.translation())),
		free: () => world.free(),
	};
}

async function planck(scene) {
	const { World, Box, Circle } = await import("/npm/planck/dist/planck.mjs");
	const world = new World({ gravity: { x: 0, y: -scene.gravity * metres }, allowSleep: scene.sleep });
	const material = { density: 1, friction: scene.friction, restitution: scene.restitution };
	const box = world.createBody();
	for (const [x, y, w, h] of slabs(scene, metres)) box.createFixture(new Box(w, h, { x, y }), material);
	const bodies = scene.bodies.map(({ x, y, r }) => {
		const body = world.createDynamicBody({ x: x * metres, y: y * metres });
		body.createFixture(new Circle(r * metres), material);
		return body;
	});
	return {
		step: repeat(() => world.step(stepTime)),
		centres: () => bodies.map((body) => fromMetres(body.getPosition())),
		free() {},
	};
}

async function matter(scene) {
	const { Engine, Bodies, Composite } = window.Matter;
	const pixels = 10; // to a unit: Matter is tuned for bodies tens of pixels wide, and counts in ms
	const gravity = { x: 0, y: -scene.gravity * pixels, scale: 1e-6 };
	const engine = Engine.create({ gravity, enableSleeping: scene.sleep });
	const material = { friction: scene.friction, restitution: scene.restitution };
	const walls = slabs(scene, pixels).map(([x, y, w, h]) =>
		Bodies.rectangle(x, y, 2 * w, 2 * h, { isStatic: true }),
	);
	const bodies = scene.bodies.map(({ x, y, r }) =>
		Bodies.circle(x * pixels, y * pixels, r * pixels, material),
	);
	Composite.add(engine.world, [...walls, ...bodies]);
	return {
		step: repeat(() => Engine.update(engine, 1000 * stepTime)),
		centres: () => bodies.map(({ position }) => ({ x: position.x / pixels, y: position.y / pixels })),
		free() {},
	};
}

const engines = { Accrete: accrete, "Box2D v3": box2d, Rapier: rapier, planck, Matter: matter };

/** Lets the browser draw and collect, so that neither falls inside a timing. */
const quiet = () => new Promise((resolve) => setTimeout(resolve, 60));

/**
 * Runs a scene in legs, each of which is [steps, whether to keep the centres after every one].
 * Returns each leg's milliseconds a step, and the kept frames with the last.
 */
export async function run(engine, scene, legs) {
	const world = await engines[engine](scene);
	const frame = () => world.centres().map(({ x, y }) => [x, y]);
	const clock = () => performance.now() - (world.untimed?.() ?? 0);
	const millis = [];
	const frames = [];
	for (const [steps, watched] of legs) {
		await quiet();
		const start = clock();
		if (watched) {
			for (let i = 0; i < steps; i++) {
				frames.push(frame());
				world.step(1);
			}
		} else {
			world.step(steps);
		}
		millis.push((clock() - start) / Math.max(steps, 1));
	}
	frames.push(frame());
	await world.free();
	return { millis, frames };
}
