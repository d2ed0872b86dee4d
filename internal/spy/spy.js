// Runs before a page's own scripts, and wraps WebGL2 to see what each canvas draws as its bodies:
// the attribute a_body of an instanced call. It mirrors uploads instead of reading buffers back,
// which would stall every frame.
(() => {
	const key = Symbol.for("accrete.spy");
	if (window[key] || !window.WebGL2RenderingContext) return;

	const canvases = new WeakMap();
	const mirrors = new WeakMap();
	const locations = new WeakMap();
	const counts = { frames: 0, draws: 0, uploads: 0 };

	function of(canvas) {
		if (!canvases.has(canvas)) canvases.set(canvas, { bodies: new Float32Array(), drawn: false });
		return canvases.get(canvas);
	}

	function after(name, observe) {
		const original = WebGL2RenderingContext.prototype[name];
		WebGL2RenderingContext.prototype[name] = function (...args) {
			const result = original.apply(this, args);
			observe(this, ...args);
			return result;
		};
	}

	// Offset and length count elements of the source, and a length of 0 means "to the end".
	function bytesOf(source, offset = 0, length = 0) {
		if (!ArrayBuffer.isView(source)) return new Uint8Array(source);
		const size = source.BYTES_PER_ELEMENT ?? 1;
		const bytes = length ? length * size : source.byteLength - offset * size;
		return new Uint8Array(source.buffer, source.byteOffset + offset * size, bytes);
	}

	function bound(gl, target) {
		return target === gl.ARRAY_BUFFER ? gl.getParameter(gl.ARRAY_BUFFER_BINDING) : null;
	}

	after("bufferData", (gl, target, source, _usage, offset, length) => {
		counts.uploads++;
		const buffer = bound(gl, target);
		if (!buffer) return;
		mirrors.set(
			buffer,
			typeof source === "number" ? new Uint8Array(source) : bytesOf(source, offset, length).slice(),
		);
	});

	after("bufferSubData", (gl, target, at, source, offset, length) => {
		counts.uploads++;
		const mirror = mirrors.get(bound(gl, target));
		const bytes = bytesOf(source, offset, length);
		if (mirror && at + bytes.length <= mirror.length) mirror.set(bytes, at);
	});

	function readBodies(gl, location, count) {
		const mirror = mirrors.get(gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
		const bodies = new Float32Array(mirror ? 3 * count : 0);
		if (!mirror) return bodies;
		const floats = new Float32Array(mirror.buffer, 0, mirror.length >> 2);
		const size = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_SIZE);
		const stride = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_STRIDE) / 4 || size;
		const first = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER) / 4;
		for (let i = 0; i < bodies.length; i++) bodies[i] = floats[first + Math.floor(i / 3) * stride + (i % 3)];
		return bodies;
	}

	function drewInstances(gl, count) {
		counts.draws++;
		const program = gl.getParameter(gl.CURRENT_PROGRAM);
		if (!program || gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) return;
		if (!locations.has(program)) locations.set(program, gl.getAttribLocation(program, "a_body"));
		const seen = of(gl.canvas);
		// The held piece may follow with the same program.
		if (locations.get(program) < 0 || seen.drawn) return;
		seen.drawn = true;
		queueMicrotask(() => {
			seen.drawn = false;
		});
		counts.frames++;
		seen.bodies = readBodies(gl, locations.get(program), count);
		seen.listener?.(seen.bodies);
	}

	after("clear", (gl) => {
		of(gl.canvas).drawn = false;
	});
	after("drawArraysInstanced", (gl, _mode, _first, _vertices, count) => drewInstances(gl, count));
	after("drawElementsInstanced", (gl, _mode, _vertices, _type, _offset, count) => drewInstances(gl, count));
	after("drawArrays", () => counts.draws++);
	after("drawElements", () => counts.draws++);

	Object.defineProperty(window, key, {
		value: { counts, of: (game) => of(game.shadowRoot.querySelector("canvas")) },
	});
})();
