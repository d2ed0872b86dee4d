/** Starts the Go module on a canvas. Nothing here decides anything about the game. */

import { Database } from "./database";
import { Devices } from "./devices";
import { watchDisplay } from "./display";
import { download } from "./download";
import { Loop } from "./loop";
import { instantiate } from "./module";
import { Store, storageName } from "./store";
import { readImport } from "./text";
import { type Engine, EngineError, type Hud, type StartOptions } from "./types";

const maxSteps = 2 ** 31 - 1;

export async function start(canvas: HTMLCanvasElement, options: StartOptions): Promise<Engine> {
	const { signal } = options;
	const name = storageName(options.storageKey);
	const database = new Database(name);
	let loop: Loop | undefined;
	const end = (): void => (loop ? loop.close() : database.close());
	signal.addEventListener("abort", end);
	try {
		const module = await download(options.onProgress);
		const attributes = await options.attributes;
		signal.throwIfAborted();
		let devices: Devices | undefined;
		const stores = [new Store("localStorage", name), new Store("sessionStorage", name)];
		loop = new Loop(await instantiate(module, canvas, stores), database, {
			onEvent: (event) => (event.type === "wantLevels" ? sendLevels(loop as Loop) : options.onEvent(event)),
			onHud(hud: Hud): void {
				devices?.update();
				followDay(hud);
				options.onHud(hud);
			},
		});
		signal.throwIfAborted();
		const followDay = watchTheDay(loop, signal);
		await options.prepare(loop);
		signal.throwIfAborted();
		loop.ask.setLook(options.look.dark, options.look.reducedMotion);
		loop.ask.setPaused(options.paused);
		loop.ask.setHidden(document.hidden);
		loop.ask.setOffer(...options.offer());
		await loop.ask.start(attributes, options.autoplay);
		devices = new Devices(canvas, loop, options, signal);
		// A tab that closes before it has written cannot tell of it, and leaves a note instead.
		window.addEventListener(
			"storage",
			({ key, newValue }) => newValue && key?.startsWith(`${name}unsaved:`) && loop?.tell.refresh(true),
			{ signal },
		);
		watchDisplay(canvas, loop, signal);
		return engineOf(loop, devices, watchVisibility(canvas, loop, devices, signal));
	} catch (error) {
		end();
		signal.throwIfAborted();
		throw error;
	}
}

function sendLevels({ tell }: Loop): void {
	import("./levels").then(
		({ levels }) => tell.setLevels(levels, ""),
		(cause: Error) => tell.setLevels({}, cause.message),
	);
}

type Visibility = Pick<Engine, "setVisible" | "followDocument">;

function watchVisibility(
	canvas: HTMLCanvasElement,
	loop: Loop,
	devices: Devices,
	signal: AbortSignal,
): Visibility {
	const { tell } = loop;
	let onScreen = true;
	const update = (): void => tell.setHidden(canvas.ownerDocument.hidden || !onScreen);
	const changed = (): void => {
		update();
		// A phone may end a hidden tab with no further word.
		if (canvas.ownerDocument.hidden) tell.leave();
		else tell.refresh(true);
	};
	const watchDocument = (): void => {
		canvas.ownerDocument.addEventListener("visibilitychange", changed, { signal });
		loop.view = canvas.ownerDocument.defaultView ?? window;
	};
	watchDocument();
	window.addEventListener("pagehide", () => tell.leave(), { signal });
	window.addEventListener("focus", () => tell.refresh(true), { signal });
	return {
		setVisible(visible: boolean): void {
			onScreen = visible;
			devices.setVisible(visible);
			update();
		},
		followDocument(): void {
			tell.setHidden(true);
			watchDocument();
			update();
		},
	};
}

/** Wakes the module at midnight, for as long as the HUD shows something of the day. */
function watchTheDay(loop: Loop, signal: AbortSignal): (hud: Hud) => void {
	let timer = 0;
	signal.addEventListener("abort", () => clearTimeout(timer));
	const follow = ({ date, today }: Hud): void => {
		if (timer || (date === null && today.streak === 0)) return;
		timer = setTimeout(() => {
			timer = 0;
			loop.tell.refresh(false);
			follow(loop.hud);
		}, millisToMidnight());
	};
	return follow;
}

export function millisToMidnight(): number {
	const now = new Date();
	return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

function engineOf(loop: Loop, devices: Devices, visibility: Visibility): Engine {
	const { ask, tell } = loop;
	return {
		ask,
		tell,
		modes: ask.modes(),
		get hud(): Hud {
			return loop.hud;
		},
		get hasPad(): boolean {
			return devices.hasPad;
		},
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
		async importFile(file: Blob): Promise<void> {
			await ask.importFile(await readImport(file));
		},
		icons: (size) => loop.use(({ entries }) => entries.icons(size)),
		picture(width: number): HTMLCanvasElement {
			ask.picture(width);
			return loop.use(({ bridge }) => bridge.picture as HTMLCanvasElement);
		},
		...visibility,
	};
}
