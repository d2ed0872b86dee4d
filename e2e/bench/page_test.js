function timeHandlers({ prototype }, name) {
	const { set } = Object.getOwnPropertyDescriptor(prototype, name);
	Object.defineProperty(prototype, name, {
		set(listener) {
			const timed = (event) => {
				const start = performance.now();
				listener(event);
				// What a promise does next belongs to the same task.
				Promise.resolve()
					.then()
					.then()
					.then()
					.then(() => stopwatch.slices.push(performance.now() - start));
			};
			set.call(this, listener && timed);
		},
	});
}

// Times a page's frames, its slices of work and its transactions. Timings take over the display, since painting in
// software would swamp the script's time.
export function startStopwatch() {
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (callback) =>
		request((time) => {
			const start = performance.now();
			callback(time);
			stopwatch.frames.push(performance.now() - start);
		});
	timeHandlers(MessagePort, "onmessage");
	timeHandlers(IDBRequest, "onsuccess");
	timeHandlers(IDBTransaction, "oncomplete");
	const turns = new MessageChannel();
	turns.port1.start();
	window.stopwatch = {
		frames: [],
		slices: [],
		// Each frame is followed by a turn of the event loop, for the slices of work.
		async run(count) {
			for (; count > 0 && !display.idle(); count--) {
				display.run(1);
				await new Promise((resolve) => {
					turns.port1.addEventListener("message", resolve, { once: true });
					turns.port2.postMessage(0);
				});
			}
		},
		async time(action) {
			const start = performance.now();
			await action();
			return performance.now() - start;
		},
	};
}
