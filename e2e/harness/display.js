// Gives a page a display that a test can take over. After display.take(), frames come only from
// display.run(count, hz), as fast as they can be computed, and are not painted. So minutes of
// real-time play pass in a moment, with no help from the product.
{
	const request = requestAnimationFrame,
		cancel = cancelAnimationFrame;
	const waiting = new Map();
	let taken = false,
		now = 0;
	const fire = (id, time) => {
		const callback = waiting.get(id);
		waiting.delete(id);
		callback?.(time);
	};
	window.requestAnimationFrame = (callback) => {
		display.requests++;
		const id = request((time) => taken || fire(id, time));
		waiting.set(id, callback);
		return id;
	};
	window.cancelAnimationFrame = (id) => waiting.delete(id) && cancel(id);
	for (const name of ["blitFramebuffer", "drawArraysInstanced"]) {
		const draw = WebGL2RenderingContext.prototype[name];
		WebGL2RenderingContext.prototype[name] = function (...args) {
			if (!taken || display.paints) draw.apply(this, args);
		};
	}
	window.display = {
		requests: 0,
		paints: false, // even once taken
		idle: () => waiting.size === 0,
		take() {
			taken = true;
			now = performance.now();
		},
		run(count, hz = 60) {
			for (; count > 0 && waiting.size > 0; count--) {
				now += 1000 / hz;
				for (const id of [...waiting.keys()]) fire(id, now);
			}
		},
	};
}
