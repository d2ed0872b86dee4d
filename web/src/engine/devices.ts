/**
 * Passes pointer, key and gamepad readings to the module.
 *
 * On someone else's page the game has the keys, the gamepad and the touches only while the focus is in it.
 * It never takes the wheel.
 */

import type { Loop } from "./loop";
import { PadReader, type PadReading } from "./pads";
import { zoomOf } from "./resolution";
import type { StartOptions } from "./types";

/** In the order of input.Phase. */
const phases = ["pointermove", "pointerdown", "pointerup", "pointercancel"] as const;

/** As input.MouseID. */
const mouseId = -1;

/** Often enough for a tap of a button never to fall between two readings. */
const padMillis = 16;

/** A finger that has gone this far sideways, in CSS pixels, without scrolling the page is aiming. */
const aimingDrag = 12;

/** A host's dialog, which its reader expects Escape to close. */
const dialogs = "dialog[open], [role=dialog], [aria-modal=true]";

export class Devices {
	readonly #canvas: HTMLCanvasElement;
	readonly #loop: Loop;
	readonly #root: HTMLElement;
	/** Whether the game is all that the window shows, so that it need not be chosen. In a frame it is a guest. */
	readonly #alone: boolean;
	/** By index, with what each last read. */
	readonly #padReaders = new Map<number, { id: string; reader: PadReader; last: string }>();
	/** The touch that may be on its way past the game. */
	#passing: PointerEvent | undefined;
	#visible = true;
	#tookKey = false;
	#padTimer = 0;

	constructor(canvas: HTMLCanvasElement, loop: Loop, options: StartOptions, signal: AbortSignal) {
		this.#canvas = canvas;
		this.#loop = loop;
		this.#root = options.root;
		this.#alone = options.standalone && window.top === window;

		for (const [phase, type] of phases.entries()) {
			canvas.addEventListener(type, (event) => this.#pointer(phase, event), { signal });
		}
		canvas.addEventListener("lostpointercapture", (event) => this.#pointer(3, event), { signal });
		// A long press is an aim, not a request for the picture's menu.
		canvas.addEventListener("contextmenu", (event) => this.#playing && event.preventDefault(), { signal });

		const keys: GlobalEventHandlers = options.standalone ? window : this.#root;
		keys.addEventListener("keydown", (event) => this.#key(event), { signal });
		// Space scrolls on `keypress`, which tools that drive a browser send whatever became of `keydown`.
		keys.addEventListener("keypress", (event) => this.#tookKey && event.preventDefault(), { signal });
		keys.addEventListener("keyup", (event) => this.#key(event), { signal });
		// A key that the board or a menu has taken is not also a shortcut of the host's.
		for (const type of ["keydown", "keypress"]) {
			const leaving = (event: Event): void => {
				if (event.defaultPrevented) event.stopPropagation();
			};
			this.#root.getRootNode().addEventListener(type, leaving, { signal });
		}

		this.#root.addEventListener("focusin", () => this.#choose(true), { signal });
		this.#root.addEventListener(
			"focusout",
			({ relatedTarget }) => {
				// Removing a focused control fires this in the middle of the menus' own update.
				if (!this.#root.contains(relatedTarget as Node | null)) queueMicrotask(() => this.#focusMoved());
			},
			{ signal },
		);
		// A page that hands the focus to the game's frame means the game.
		if (options.standalone && !this.#alone) {
			window.addEventListener("focus", () => this.#focused() ?? canvas.focus({ preventScroll: true }), {
				signal,
			});
		}
		window.addEventListener("blur", () => loop.tell.release(), { signal });
		// On iOS, touching the page elsewhere does not move the focus.
		document.addEventListener("pointerdown", (event) => this.#pressedAnywhere(event), {
			signal,
			capture: true,
			passive: true,
		});

		window.addEventListener("gamepadconnected", () => this.update(), { signal });
		window.addEventListener("gamepaddisconnected", ({ gamepad }) => this.#unplug(gamepad?.index), { signal });
		signal.addEventListener("abort", () => clearTimeout(this.#padTimer));
		this.#focusMoved();
	}

	setVisible(visible: boolean): void {
		this.#visible = visible;
		if (!visible) this.#giveBack();
		this.update();
	}

	/** Follows the game's state: a board that takes no moves lets the page scroll. */
	update(): void {
		const action = this.#playing ? "none" : this.#loop.hud.steerable ? "pan-y pinch-zoom" : "manipulation";
		if (this.#canvas.style.touchAction !== action) this.#canvas.style.touchAction = action;
		if (!this.#padTimer) this.#padTimer = Number(this.hasPad) && setTimeout(() => this.#poll(), 0);
	}

	get hasPad(): boolean {
		return this.#pads().some(Boolean);
	}

	get #readsPads(): boolean {
		return this.#visible && this.#loop.running && this.#loop.hud.chosen;
	}

	get #playing(): boolean {
		const { chosen, autoplay, steerable } = this.#loop.hud;
		return chosen && !autoplay && steerable;
	}

	#choose(chosen: boolean): void {
		this.#loop.setChosen(chosen || this.#alone);
		this.update();
	}

	#focused(): HTMLElement | undefined {
		const active = (this.#root.getRootNode() as Document | ShadowRoot).activeElement;
		return this.#root.contains(active) ? (active as HTMLElement) : undefined;
	}

	#focusMoved(): void {
		const within = this.#focused() !== undefined && this.#root.ownerDocument.hasFocus();
		if (!within) this.#loop.tell.release();
		this.#choose(within);
	}

	#pressedAnywhere(event: PointerEvent): void {
		if (event.pointerType === "touch" && !event.composedPath().includes(this.#root)) this.#giveBack();
	}

	#giveBack(): void {
		if (!this.#alone) this.#focused()?.blur();
	}

	#pointer(phase: number, event: PointerEvent): void {
		if (event.type === "pointerdown") {
			if (event.button !== 0) return;
			if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
			this.#passing = event.pointerType === "touch" && !this.#playing ? event : undefined;
		}
		// A finger may be on its way past the game, until it lifts or goes sideways without having scrolled.
		const passing = this.#passing?.pointerId === event.pointerId ? this.#passing : undefined;
		if (passing) {
			const sideways = event.type === "pointermove" && Math.abs(event.clientX - passing.clientX) > aimingDrag;
			if (event.type !== "pointerup" && !sideways) return;
			this.#passing = undefined;
		}
		if (passing || event.type === "pointerdown") this.#canvas.focus({ preventScroll: true });

		// Unlike clientX, offsetX is along the canvas itself, whatever transforms it. Zoom does scale it.
		const zoom = zoomOf(this.#canvas);
		const x = event.offsetX / (this.#canvas.clientWidth * zoom);
		const y = event.offsetY / (this.#canvas.clientHeight * zoom);
		if (!Number.isFinite(x + y)) return;
		const id = event.pointerType === "mouse" ? mouseId : event.pointerId;
		if (passing) this.#loop.notify((go) => go.pointer(1, id, x, y));
		this.#loop.notify((go) => go.pointer(phase, id, x, y));
	}

	#key(event: KeyboardEvent): void {
		this.#tookKey = false;
		const down = event.type === "keydown";
		const target = event.composedPath()[0] as Partial<HTMLElement>;
		const typing = target.isContentEditable || target.matches?.("input:not([type=range]), select, textarea");
		const shortcut = event.ctrlKey || event.metaKey || event.altKey;
		if (!this.#loop.running || (down && (typing || shortcut || event.defaultPrevented))) return;
		if (event.key === "Escape" && this.#isInDialog(event)) return;
		// Autofill sends a keydown that has none of these.
		const { key = "", code = "", repeat = false, shiftKey: shift = false } = event;
		const onControl = target.matches?.("button, a, summary") ?? false;
		this.#tookKey = this.#loop.ask.key({ key, code, down, repeat, shift, onControl });
		if (!this.#tookKey) return;
		event.preventDefault();
		// The player has gone back to the board, so the next Space is a drop.
		if (onControl && this.#loop.hud.steerable) this.#canvas.focus({ preventScroll: true });
	}

	#isInDialog(event: Event): boolean {
		const path = event.composedPath();
		return path
			.slice(path.indexOf(this.#root))
			.some((node) => node instanceof Element && node.matches(dialogs));
	}

	/** The gamepads that are the game's to read, each at its index. A frame may be forbidden to ask. */
	#pads(): (Gamepad | null)[] {
		if (!this.#readsPads) return [];
		try {
			return navigator.getGamepads().map((pad) => (pad?.connected === false ? null : pad));
		} catch {
			return [];
		}
	}

	/** Gamepads send no events. A timer reads them, so that a game at rest still asks for no frames. */
	#poll(): void {
		const pads = this.#pads();
		this.#padTimer = Number(pads.some(Boolean)) && setTimeout(() => this.#poll(), padMillis);
		for (const [index, { id }] of this.#padReaders) {
			if (!this.#readsPads) this.#passOn(index, { x: 0, y: 0, buttons: 0 });
			else if (!pads[index] || pads[index].id !== id) this.#unplug(index);
		}
		for (const [index, pad] of pads.entries()) {
			if (!pad) continue;
			const known = this.#padReaders.get(index) ?? {
				id: pad.id,
				reader: new PadReader(pad),
				last: "0,0,0",
			};
			this.#padReaders.set(index, known);
			this.#passOn(index, known.reader.read(pad));
		}
	}

	#passOn(index: number, { x, y, buttons }: PadReading): void {
		const [known, reading] = [this.#padReaders.get(index), [x, y, buttons].join()];
		if (!known || reading === known.last) return;
		known.last = reading;
		this.#loop.notify((go) => go.pad(index, x, y, buttons));
	}

	#unplug(index: number): void {
		if (this.#padReaders.delete(index)) this.#loop.notify((go) => go.unplug(index));
	}
}
