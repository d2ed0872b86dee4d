import { $, game } from "../harness/helpers.js";

// Lists every computed style of every element in the shadow root.
export function looks() {
	return [...game.shadowRoot.querySelectorAll("*")].flatMap((element) => {
		const style = getComputedStyle(element);
		return [...style]
			.filter((name) => !name.startsWith("--"))
			.map((name) => `${element.localName} ${name}: ${style.getPropertyValue(name)}`);
	});
}

export function stylesTakenFromARudeHost() {
	game.pause();
	$("[data-action=menu]").click();
	$("[data-action=menu]").click();
	const before = looks();
	const rude = new CSSStyleSheet();
	rude.replaceSync(
		"* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px; text-transform: uppercase;" +
			"text-align: right; text-indent: 50px; direction: rtl; white-space: pre; text-shadow: 1px 1px red; writing-mode: vertical-rl;" +
			"cursor: wait; fill: red; stroke: red; box-sizing: content-box; --text: red; --unit: 1px; --share: 1; --size: 9em }",
	);
	document.adoptedStyleSheets = [rude];
	return looks()
		.filter((look, i) => look !== before[i])
		.slice(0, 5);
}

// Counts the timers, frames and outside listeners that are live, and holds weakly whatever must be freed.
export async function takeCensus() {
	window.live = new Set();
	window.weak = [];
	for (const [start, stop] of [
		["setTimeout", "clearTimeout"],
		["requestAnimationFrame", "cancelAnimationFrame"],
	]) {
		const [realStart, realStop] = [window[start], window[stop]];
		window[start] = (task, ms) => {
			const id = realStart((time) => {
				live.delete(start + id);
				task(time);
			}, ms);
			live.add(start + id);
			return id;
		};
		window[stop] = (id) => {
			live.delete(start + id);
			realStop(id);
		};
	}
	const listen = EventTarget.prototype.addEventListener;
	EventTarget.prototype.addEventListener = function (type, listener, options) {
		if (this === window || this === document || this instanceof MediaQueryList) {
			const name = `${type} listener ${Math.random()}`;
			live.add(name);
			if (options?.signal) listen.call(options.signal, "abort", () => live.delete(name));
		}
		listen.call(this, type, listener, options);
	};
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...given) => {
		const made = await instantiate(...given);
		weak.push(new WeakRef((made.instance ?? made).exports.mem));
		return made;
	};
}

export async function addAndRemove(waitForIt) {
	const added = document.body.appendChild(document.createElement("accrete-game"));
	added.style.cssText = "width: 200px; height: 240px";
	weak.push(new WeakRef(added));
	const { ready } = added;
	if (waitForIt) {
		await ready;
		added.drop(50);
		added.shadowRoot.querySelector("[data-action=menu]").click();
	} else await null;
	const context =
		added.shadowRoot.querySelector("#card") && added.shadowRoot.querySelector("canvas").getContext("webgl2");
	added.remove();
	await ready.catch(() => {});
	await null;
	if (context && !context.isContextLost()) throw new Error("the WebGL context was kept");
}
