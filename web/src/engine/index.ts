/** Starts the Go module on a canvas. Nothing here decides anything about the game. */

import { moduleURL } from "accrete:build";
import { Devices } from "./devices";
import { watchDisplay } from "./display";
import { download } from "./download";
import { Loop } from "./loop";
import { instantiate } from "./module";
import { profileOf, type Summary } from "./profile";
import { openStores, type Store } from "./store";
import { type Engine, EngineError, type Hud, type ModeInfo, type StartOptions } from "./types";

/** As profile.MaxBytes. A larger file is refused unread. */
const maxProfileBytes = 16 << 20;
const maxSteps = 2 ** 31 - 1;

export async function start(canvas: HTMLCanvasElement, options: StartOptions): Promise<Engine> {
	const module = await download(options.onProgress);
	options.signal?.throwIfAborted();

	const life = new AbortController();
	const { signal } = life;
	let loop: Loop | undefined;
	let devices: Devices | undefined;
	const dispose = (): void => {
		if (signal.aborted) return;
		life.abort();
		loop?.tell("flush");
		if (loop?.running) loop.use(({ entries }) => entries.release());
		loop?.stop();
	};

	try {
		const stores = openStores(options.storageKey ?? "", () => loop?.tell("sync"), signal);
		loop = new Loop(await instantiate(module, canvas, stores), {
			onEvent: options.onEvent,
			onHud(hud: Hud): void {
				devices?.update();
				options.onHud(hud);
			},
		});
		options.signal?.throwIfAborted();
		const { mode, seed, scene, autoplay, paused, look } = options;
		loop.ask("set", { ...look, paused, hidden: document.hidden });
		loop.ask("start", { mode, seed, scene, autoplay });
		if (!stores[0].readable) loop.ask("refused");
		devices = new Devices(canvas, loop, options, signal);
		watchDisplay(canvas, loop, signal);
		return engineOf(loop, stores[1], watchVisibility(loop, devices, signal), dispose);
	} catch (error) {
		dispose();
		throw error;
	}
}

/** Returns the function by which the element says whether it is on screen. */
function watchVisibility(loop: Loop, devices: Devices, signal: AbortSignal): (onScreen: boolean) => void {
	let onScreen = true;
	const update = (): void => loop.tell("set", { hidden: document.hidden || !onScreen });
	document.addEventListener("visibilitychange", update, { signal });
	window.addEventListener("pagehide", () => loop.tell("flush"), { signal });
	return (visible: boolean): void => {
		onScreen = visible;
		devices.setVisible(visible);
		update();
	};
}

function engineOf(
	loop: Loop,
	tab: Store,
	setVisible: (visible: boolean) => void,
	dispose: () => void,
): Engine {
	return {
		modes: loop.ask<ModeInfo[]>("modes"),
		get hud(): Hud {
			return loop.hud;
		},
		tab,
		dispose,

		state: () => loop.ask("state"),
		pause: () => loop.tell("set", { paused: true }),
		resume: () => loop.tell("set", { paused: false }),
		step(n: number): void {
			if (!Number.isInteger(n) || n < 0 || n > maxSteps) {
				const got = typeof n === "string" ? JSON.stringify(n) : n;
				throw new EngineError(
					"bad-option",
					`step: n must be a whole number from 0 to ${maxSteps}, got ${got}`,
				);
			}
			loop.enter((go) => go.step(n));
		},
		drop: (x) => loop.ask("drop", x),
		swap: () => loop.ask("swap"),
		undo: () => loop.ask("undo"),
		restart: (options) => loop.request("restart", options),
		play: (options) => loop.request("play", options),
		load: (scene) => loop.request("load", scene),
		record: () => loop.ask("record"),
		open: (record) => loop.request("open", String(record)),
		hint: () => loop.request("hint"),
		setAutoplay: (autoplay) => loop.tell("set", { autoplay }),

		inspect: (record) => loop.request("inspect", record),
		watch: (record) => loop.request("watch", record),
		seek: (step) => loop.ask("seek", step),
		setSpeed: (speed) => loop.ask("speed", speed),
		playOn: () => loop.ask("playOn"),
		challenge: (record) => loop.request("challenge", record),
		link: (record = loop.ask<string>("record")) => new URL(`index.html#r=${record}`, moduleURL).href,
		pace: () => loop.ask("pace"),

		profile: () => profileOf(loop.ask<Summary>("summary")),
		settings: () => loop.ask<Summary>("summary").settings,
		saveSettings: (changed) => loop.ask("settings", changed),
		exportProfile: () => loop.ask("export"),
		async importProfile(file: Blob): Promise<void> {
			if (file.size > maxProfileBytes) throw new EngineError("import-invalid", "the file is over 16 MB");
			loop.ask("import", await readText(file));
		},

		icons: (size) => loop.use(({ entries }) => entries.icons(size)),
		picture(width: number): HTMLCanvasElement {
			loop.ask("picture", width);
			return loop.use(({ bridge }) => bridge.picture as HTMLCanvasElement);
		},

		setLook: (look) => loop.tell("set", look),
		setVisible,
		setMenu: (menu) => loop.tell("set", { menu }),
	};
}

/** Unlike `Blob.text`, a FileReader follows a byte-order mark, so it reads what Windows saves as UTF-16. */
export function readText(file: Blob): Promise<string> {
	return new Promise((resolve, reject) => {
		const reader = new FileReader();
		reader.onload = (): void => resolve(reader.result as string);
		reader.onerror = (): void => reject(new EngineError("import-invalid", String(reader.error?.message)));
		reader.readAsText(file);
	});
}
