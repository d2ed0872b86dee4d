import { iconButton } from "./controls";
import { type Child, focusedIn, h, present, set, Timer } from "./dom";
import { type Direction, steer, suggested } from "./steer";
import type { Text } from "./text";

export interface Card {
	name: string;
	title: string;
	/** A piece that sits beside the title. */
	mascot?: Node;
	body: Child[];
	/** It opens unasked while the player may still be tapping, so it takes no press for a moment. */
	guarded?: boolean;
	/** It leaves the board in view, and takes the place of the HUD. */
	besideBoard?: boolean;
	/** It shows what is stored, and is drawn again when another tab changes that. */
	followsStorage?: boolean;
	/** It offers games to choose from, and gives way to one that the host starts. */
	picksGame?: boolean;
}

/** How long after a guarded card opens its buttons work. */
const guardMillis = 800;

/** How far an arrow scrolls a card that has no other control to go to, in CSS pixels. */
const scrollStep = 60;

/** The stack of open cards, of which the top one is shown. Each is kept as a function, to be drawn again in a new language. */
export class DialogStack {
	readonly card = h("div", {
		id: "card",
		part: "card",
		role: "dialog",
		"aria-labelledby": "title",
		tabindex: -1,
		hidden: true,
	});
	readonly element = h("div", { class: "scrim", hidden: true }, this.card);

	#stack: { build: () => Card; focus?: string }[] = [];
	#guard: Timer;
	#guarded = false;
	#followsStorage = false;
	#picksGame = false;
	#text: () => Text;
	#mayFocus: () => boolean;
	#toggled: (open: boolean, focus: boolean) => void;

	constructor(
		signal: AbortSignal,
		text: () => Text,
		mayFocus: () => boolean,
		toggled: (open: boolean, focus: boolean) => void,
	) {
		this.#guard = new Timer(signal);
		this.#text = text;
		this.#mayFocus = mayFocus;
		this.#toggled = toggled;
		this.element.addEventListener("keydown", (event) => this.#key(event));
		this.element.addEventListener("click", (event) => {
			if (event.target === this.element && !this.#guarded) this.back();
		});
	}

	get isOpen(): boolean {
		return this.#stack.length > 0;
	}

	/** Whether the lowest card opened unasked. */
	get isUnasked(): boolean {
		return this.#stack.length === 1 && this.#guarded;
	}

	get picksGame(): boolean {
		return this.isOpen && this.#picksGame;
	}

	/** The name of the card that is shown. */
	get shown(): string | undefined {
		return this.card.dataset.card;
	}

	open(build: () => Card): void {
		const focus = this.#mayFocus();
		const below = this.#stack.at(-1);
		if (below) below.focus = focusedIn(this.card)?.dataset.action;
		this.#stack.push({ build });
		if (!below) this.#toggled(true, focus);
		this.#draw(focus);
		if (this.#guarded) this.#hold();
	}

	/** Lets the last board be seen while a guarded card takes no presses anyway. */
	fadeIn(): void {
		this.element.animate({ opacity: [0, 0, 0, 1] }, guardMillis);
	}

	back(): void {
		if (this.#stack.length <= 1) {
			this.close();
			return;
		}
		this.#stack.pop();
		this.#draw(this.#mayFocus());
	}

	close(): void {
		if (!this.isOpen) return;
		const focus = this.#mayFocus();
		this.#stack = [];
		this.#guard.stop();
		this.element.hidden = this.card.hidden = true;
		this.card.removeAttribute("data-card");
		this.#standBeside(false);
		this.card.replaceChildren();
		this.#toggled(false, focus);
	}

	refresh(): void {
		const top = this.#stack.at(-1);
		if (!top) return;
		const focused = focusedIn(this.card);
		top.focus = focused?.dataset.action;
		const held = this.#guard.running;
		this.#draw(focused !== undefined);
		if (held) this.#hold();
	}

	followStorage(): void {
		if (this.#followsStorage) this.refresh();
	}

	/** Acts on a gamepad's button, or the key that stands for it. */
	press(intent: Direction | "accept" | "back"): void {
		if (this.#guard.running) return;
		const focused = focusedIn(this.card);
		if (intent === "back") this.back();
		else if (intent !== "accept") this.#steer(intent);
		else if (focused && focused !== this.card) focused.click();
		else suggested(this.card)?.focus();
	}

	#steer(direction: Direction): void {
		const before = focusedIn(this.card);
		steer(this.card, direction);
		if (focusedIn(this.card) === before) this.card.scrollBy(0, direction === "up" ? -scrollStep : scrollStep);
	}

	#draw(focus: boolean): void {
		const top = this.#stack.at(-1);
		if (!top) return;
		const {
			name,
			title,
			mascot,
			body,
			guarded = false,
			followsStorage = false,
			picksGame = false,
			besideBoard,
		} = top.build();
		const nested = this.#stack.length > 1;
		const leave = iconButton(
			"back",
			nested ? "back" : "close",
			this.#text().say(nested ? "back" : "close"),
			() => this.back(),
		);
		this.#guard.stop();
		this.#guarded = guarded;
		this.#followsStorage = followsStorage;
		this.#picksGame = picksGame;
		if (name !== this.card.dataset.card) this.card.scrollTop = 0;
		this.card.dataset.card = name;
		this.#standBeside(besideBoard);
		this.card.replaceChildren(
			h("header", {}, mascot, h("h2", { id: "title" }, title), leave),
			h("div", { class: "body" }, ...present(body)),
		);
		this.element.hidden = this.card.hidden = false;
		if (!focus) return;
		const last = [...this.card.querySelectorAll<HTMLElement>("[data-action]")].find(
			(c) => c.dataset.action === top.focus,
		);
		// No button of a guarded card has the focus, so the key that was dropping pieces cannot press one.
		(last ?? (guarded ? this.card : suggested(this.card)))?.focus({ preventScroll: true });
	}

	#standBeside(beside = false): void {
		this.element.parentElement?.toggleAttribute("data-beside", beside);
	}

	#hold(): void {
		const disable = (disabled: boolean): void => {
			for (const control of this.card.querySelectorAll("button")) set(control, { "aria-disabled": disabled });
			for (const slot of this.card.querySelectorAll("slot")) set(slot, { inert: disabled });
		};
		disable(true);
		this.#guard.start(guardMillis, () => disable(false));
	}

	#key(event: KeyboardEvent): void {
		if (event.altKey || event.ctrlKey || event.metaKey) return;
		const { key, target } = event;
		const sideways = key === "ArrowLeft" || key === "ArrowRight";
		const needsArrows = sideways ? "input, select, textarea" : "select, textarea";
		if (key.startsWith("Arrow") && (target as Element).matches(needsArrows)) return;
		if (key.startsWith("Arrow")) this.press(key.slice(5).toLowerCase() as Direction);
		else if (key === "Escape") event.repeat || this.press("back");
		else if (target !== this.card) return;
		else if (key === "Enter") this.press("accept");
		else if (key !== " ") return;
		// Otherwise the key that closes a card would reach the board, and open it again.
		event.stopPropagation();
		event.preventDefault();
	}
}
