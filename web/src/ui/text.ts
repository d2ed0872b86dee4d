import type { Code, Kind } from "../engine/messages";
import type english from "../languages/en";
import all from "../languages?all";
import { hasPicture, type Skin } from "../skin/skin";

/** What every file in languages/ provides. The file's name is its language code. */
export type Language = typeof english;
export type Phrase = keyof Language["phrases"];

export const languages = all as Record<string, Language>;

/** The first of these language tags that we have, or English. */
export function chooseLanguage(tags: readonly string[]): string {
	const codes = tags.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split(/[-_]/)[0] ?? ""]);
	return codes.find((code) => Object.hasOwn(languages, code)) ?? "en";
}

/** Words and numbers in one language, for one skin. */
export class Text {
	readonly code: string;
	readonly skin: Skin;
	/** What the game is called. */
	readonly title: string;
	#language: Language;
	#numbers: Intl.NumberFormat;

	constructor(code: string, skin: Skin) {
		this.code = code;
		this.skin = skin;
		const language = languages[code] as Language;
		const { untitled, modes, phrases } = language.skinned;
		this.title = skin.title || (skin.branded ? untitled : "Accrete");
		this.#language = skin.branded
			? { ...language, modes: { ...language.modes, ...modes }, phrases: { ...language.phrases, ...phrases } }
			: language;
		this.#numbers = new Intl.NumberFormat(code);
	}

	/** A phrase, with the values in place of {0}, {1} and so on, and the game's name in place of {title}. */
	say(phrase: Phrase, ...values: (string | number)[]): string {
		return this.#fill(this.#language.phrases[phrase], values);
	}

	#fill(words: string, values: (string | number)[]): string {
		return words.replace(/\{(\d|title)\}/g, (_, key: string) => {
			const value = key === "title" ? this.title : (values[Number(key)] ?? "");
			return typeof value === "number" ? this.number(value) : value;
		});
	}

	number(value: number): string {
		return this.#numbers.format(value);
	}

	date(time: number): string {
		return new Date(time).toLocaleDateString(this.code, { month: "short", day: "numeric" });
	}

	/** A calendar day, given as 20270102. */
	day(date: number): string {
		return this.date(
			new Date(Math.floor(date / 10000), (Math.floor(date / 100) % 100) - 1, date % 100).getTime(),
		);
	}

	/** How long ago a time was or, after a day, its date. */
	ago(time: number): string {
		const minutes = Math.max(1, Math.round((Date.now() - time) / 60_000));
		if (minutes >= 24 * 60) return this.date(time);
		const words = new Intl.RelativeTimeFormat(this.code, { style: "short" });
		return minutes < 60 ? words.format(-minutes, "minute") : words.format(-Math.floor(minutes / 60), "hour");
	}

	kind(kind: Kind): string {
		return (this.#language.kinds as Record<string, string>)[kind] ?? "";
	}

	/** A kind of rival in Versus. */
	rival(name: string): string {
		return (this.#language.rivals as Record<string, string>)[name] ?? name;
	}

	tier(tier: number): string {
		const ours = hasPicture(this.skin, tier) ? undefined : this.#language.tiers[tier];
		return this.skin.names[tier] || (ours ?? this.#fill(this.#language.skinned.unnamed, [tier + 1]));
	}

	/** A name for a file that the player saves, which begins with the game's. */
	fileName(subject: string, extension: string): string {
		const words = `${this.title} ${subject}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
		return `${words.join("-")}.${extension}`;
	}

	/** A mode's name and a line about it. A mode that the language lacks goes by its own name. */
	mode(name: string): { name: string; about: string } {
		const [title = name, about = ""] = (this.#language.modes as Record<string, string[]>)[name] ?? [];
		return { name: title, about };
	}

	/** An achievement's name and what it takes. */
	achievement(name: string, goal: number, tier: string): { name: string; about: string } {
		const [title = name, about = ""] = (this.#language.achievements as Record<string, string[]>)[name] ?? [];
		return { name: title, about: this.#fill(about, [goal, tier]) };
	}

	fault(code: Code): string {
		return this.#fill(this.#language.faults[code], []);
	}
}
