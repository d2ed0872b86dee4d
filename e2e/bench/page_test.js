// Times a page's frames and its slices of work. Timings take over the display, since painting in
// software would swamp the script's time.
export function startStopwatch() {
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (callback) =>
		request((time) => {
			const start = performance.now();
			callback(time);
			stopwatch.frames.push(performance.now() - start);
		});
	const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
	Object.defineProperty(MessagePort.prototype, "onmessage", {
		set(listener) {
			set.call(
				this,
				listener &&
					((event) => {
						const start = performance.now();
						listener(event);
						stopwatch.slices.push(performance.now() - start);
					}),
			);
		},
	});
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
