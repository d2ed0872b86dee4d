// Runs before a page's own scripts, and wraps WebGL2 to see what each game draws as its bodies: the
// attribute a_body of an instanced call, one call for each board. It mirrors uploads instead of reading
// buffers back, which would stall every frame.
(() => {
	const key = Symbol.for("accrete.spy");
	if (window[key] || !window.WebGL2RenderingContext) return;

	const games = new WeakMap();
	const mirrors = new WeakMap();
	const locations = new WeakMap();
	const counts = { frames: 0, draws: 0, uploads: 0 };

	// A caller may set listener, to hear of each board as it is drawn, and may keep the "bodies" or
	// "all" off the screen with hidden.
	function of(game) {
		if (!games.has(game)) games.set(game, { bodies: new Float32Array(), drawn: false, hidden: "" });
		return games.get(game);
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

	function drewBoard(gl, seen, location, count) {
		const bodies = readBodies(gl, location, count);
		seen.listener?.(bodies, gl);
		if (seen.drawn) return; // a further board of the same frame
		seen.drawn = true;
		queueMicrotask(() => {
			seen.drawn = false;
		});
		counts.frames++;
		seen.bodies = bodies;
	}

	function bodyLocation(gl) {
		const program = gl.getParameter(gl.CURRENT_PROGRAM);
		if (!program) return -1;
		if (!locations.has(program)) locations.set(program, gl.getAttribLocation(program, "a_body"));
		return locations.get(program);
	}

	// Wraps a call that paints. Of an instanced one, the last argument is the count.
	function onPaint(name) {
		const original = WebGL2RenderingContext.prototype[name];
		const [draws, instanced] = [name.startsWith("draw"), name.endsWith("Instanced")];
		WebGL2RenderingContext.prototype[name] = function (...args) {
			if (draws) counts.draws++;
			const game = this.canvas.getRootNode?.().host;
			if (!game || this.getParameter(this.DRAW_FRAMEBUFFER_BINDING)) return original.apply(this, args);
			const seen = of(game);
			const location = instanced ? bodyLocation(this) : -1;
			if (!draws) seen.drawn = false; // a frame begins by covering the last one
			if (location >= 0) drewBoard(this, seen, location, args.at(-1));
			if (seen.hidden === "all" || (seen.hidden === "bodies" && location >= 0)) return;
			return original.apply(this, args);
		};
	}

	for (const name of ["clear", "blitFramebuffer", "drawArrays", "drawElements"]) onPaint(name);
	for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) onPaint(name);

	Object.defineProperty(window, key, { value: { counts, of } });
})();
