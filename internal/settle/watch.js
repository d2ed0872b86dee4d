// Sets the game going and records what it draws, until the caller has taken the last frame.
//
// Time is the game's own while it steps, and the wall's while it stands still. A slow machine
// therefore makes the watch longer, and does not change what it sees.
// biome-ignore lint/correctness/noUnusedVariables: watch.go calls it.
async function watch({ spy, game, start, play, seconds, stepsPerSecond }) {
	// A display may refresh several times between two steps, and once before the first.
	const stillTicks = 3;
	const stillMillis = 100;

	game.removeAttribute("autoplay");
	game.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
	game.pause();
	await start();

	const canvas = spy.of(game);
	const firstStep = game.state().step;
	const began = performance.now();
	let fresh = [];
	let frames = [];
	let seen = 0;
	let time = 0;
	let step = firstStep;
	let end = Number.POSITIVE_INFINITY;
	let done = false;
	let failure = "";
	let lastTick = began;
	let lastStepAt = began;
	let ticksSinceStep = 0;

	function record(bodies) {
		seen++;
		frames.push({ time, step: step - firstStep, bodies });
	}

	// The state is read here and not during the draw, when the module is busy.
	function tick() {
		const now = performance.now();
		const steps = fresh.length ? game.state().step - step : 0;
		if (steps > 0) {
			step += steps;
			time += steps / stepsPerSecond;
			lastStepAt = now;
			ticksSinceStep = 0;
		} else if (++ticksSinceStep > stillTicks && now - lastStepAt > stillMillis) {
			time += (now - lastTick) / 1000;
		}
		lastTick = now;
		fresh.forEach(record);
		fresh = [];
		if (time < end || now - began < seconds * 1000) {
			requestAnimationFrame(tick);
			return;
		}
		if (!seen) record(canvas.bodies);
		canvas.listener = undefined;
		done = true;
	}

	canvas.listener = (bodies) => fresh.push(bodies);
	game.resume();
	play().then(
		() => {
			end = time + seconds;
		},
		(error) => {
			failure = String(error);
		},
	);
	requestAnimationFrame(tick);

	function base64(floats) {
		const bytes = new Uint8Array(floats.buffer);
		let text = "";
		for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
		return btoa(text);
	}

	spy.take = () => {
		const taken = frames.map((frame) => ({ ...frame, bodies: base64(frame.bodies) }));
		frames = [];
		return { frames: taken, time, done, failure };
	};
}
