import type { Context } from "../context";
import { type Child, h, spoken } from "../dom";
import { lettering } from "../lettering";

/** What the result card holds, from top to bottom. */
export interface ResultParts {
	title: string;
	/** The large picture and number. */
	headline: Child;
	/** One row of up to four, each made by `fact`. */
	facts: Child[];
	/** Short lines under the facts. */
	notes: Child[];
	/** The button that the card suggests. */
	primary: Child;
	/** Rows as wide as the card, under that button. */
	offers: Child[];
	/** One row of up to three tile buttons, to which the card adds the picker's. */
	tiles: Child[];
}

/** Changes the parts if the game that has ended is its concern. It runs whenever the card is drawn. */
export type ResultAddition = (ui: Context, parts: ResultParts) => void;

export function fact(label: string, ...value: Child[]): HTMLElement {
	return h("div", {}, h("dt", {}, label), h("dd", {}, ...value));
}

/** A game's largest piece in a burst of light, beside its score. */
export function trophy({ pieces, text }: Context, largest: number, score: number, proud: boolean): Child {
	return h(
		"div",
		{ class: "trophy", "data-proud": proud },
		h("div", { class: "burst" }, pieces.create(Math.max(0, largest), 4.4)),
		h("div", { id: "final" }, lettering(String(score)), spoken(text.say("points", score))),
	);
}
