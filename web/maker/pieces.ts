/** The cards of the pieces, on which each is cropped, named, moved and removed. */

import { h, set } from "../src/ui/dom";
import { chooseCrop } from "./crop";
import type { Piece, Work } from "./draft";
import type { Limits } from "./jobs";
import { byId, complain, crossButton, say, showValue } from "./page";
import { cut } from "./photos";

/** Marks a drag as that of a card. */
export const cardType = "application/x-accrete-piece";

class Card {
	readonly element: HTMLElement;
	#picture = h("img", { alt: "", draggable: "false" });
	#disc = h("button", { type: "button", class: "disc" }, this.#picture);
	#place = h("select");
	#name: HTMLInputElement;
	#remove = crossButton("Remove", () => this.#removePiece());

	constructor(
		readonly work: Work,
		readonly limits: Limits,
		readonly id: string,
	) {
		this.#name = h("input", {
			type: "text",
			maxlength: limits.name,
			placeholder: "Name",
			autocomplete: "off",
		});
		const handle = h("div", { draggable: "true" }, this.#disc);
		this.element = h("li", { class: "piece" }, this.#place, handle, this.#name, this.#remove);

		this.#disc.addEventListener("click", () => this.#crop().catch((error: Error) => complain(error.message)));
		this.#place.addEventListener("change", () => this.#move(id, this.#place.selectedIndex));
		this.#name.addEventListener("input", () =>
			work.change(() => {
				this.#piece.tier.name = this.#name.value;
			}),
		);
		handle.addEventListener("dragstart", (event) => event.dataTransfer?.setData(cardType, id));
		this.element.addEventListener("drop", (event) => {
			const dragged = event.dataTransfer?.getData(cardType);
			if (dragged) this.#move(dragged, this.#index);
		});
	}

	get #index(): number {
		return this.work.draft.pieces.findIndex((piece) => piece.id === this.id);
	}

	get #piece(): Piece {
		return this.work.draft.pieces[this.#index];
	}

	get #label(): string {
		return this.#piece.tier.name?.trim() || `picture ${this.#index + 1}`;
	}

	show(): void {
		const { tier, source } = this.#piece;
		const count = this.work.draft.pieces.length;
		if (this.#place.length !== count) {
			this.#place.replaceChildren(...this.work.draft.pieces.map((_, i) => h("option", {}, String(i + 1))));
		}
		this.#place.selectedIndex = this.#index;
		this.element.style.setProperty("--growth", String(this.#index / (this.limits.tiers - 1)));
		showValue(this.#name, tier.name ?? "");
		set(this.#picture, { src: source && tier.image && this.work.url(tier.image), hidden: !source });
		set(this.#place, { "aria-label": `Place of ${this.#label}, from the smallest` });
		set(this.#disc, { "aria-label": `Crop ${this.#label}`, title: "Crop", disabled: !source });
		set(this.#name, { "aria-label": `Name of picture ${this.#index + 1}` });
		set(this.#remove, { "aria-label": `Remove ${this.#label}` });
	}

	async #crop(): Promise<void> {
		const { source } = this.#piece;
		if (!source) return;
		const photo = await createImageBitmap(this.work.files.get(source.photo) as Blob);
		const crop = await chooseCrop(photo, source.crop, this.#label);
		photo.close();
		if (!crop) return;
		const cropped = await cut(this.work, this.#piece, { ...source, crop }, this.limits);
		if (!this.#piece) return; // it was removed meanwhile
		this.work.change(() => {
			this.#piece.source = cropped.source;
			this.#piece.tier.image = cropped.tier.image;
		});
	}

	#move(id: string, to: number): void {
		this.work.change(({ pieces }) => {
			const from = pieces.findIndex((piece) => piece.id === id);
			if (from >= 0) pieces.splice(to, 0, ...pieces.splice(from, 1));
		});
	}

	#removePiece(): void {
		const [piece, index, label] = [this.#piece, this.#index, this.#label];
		const neighbour = this.element.nextElementSibling ?? this.element.previousElementSibling;
		this.work.change(({ pieces }) => pieces.splice(index, 1));
		(neighbour?.querySelector<HTMLElement>(".cross") ?? byId("add")).focus();
		say(`Removed ${label}.`, () => this.work.change(({ pieces }) => pieces.splice(index, 0, piece)));
	}
}

export function showPieces(work: Work, limits: Limits): void {
	const list = byId<HTMLElement>("pieces");
	let cards: Card[] = [];
	work.watch(() => {
		const { pieces } = work.draft;
		cards = pieces.map(({ id }) => cards.find((card) => card.id === id) ?? new Card(work, limits, id));
		for (const card of cards) card.show();
		const elements = cards.map((card) => card.element);
		if (
			elements.length !== list.children.length ||
			elements.some((element, i) => element !== list.children[i])
		) {
			const focused = document.activeElement as HTMLElement | null;
			list.replaceChildren(...elements);
			if (list.contains(focused)) focused?.focus();
		}
		byId("count").textContent = `${pieces.length} of ${limits.tiers}`;
		set(byId("pictures"), { "data-empty": pieces.length === 0 });
		byId("add").hidden = pieces.length >= limits.tiers;
	});
}
