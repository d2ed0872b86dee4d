import type { Code, Kind } from "../engine/messages";
import type english from "../languages/en";
import all from "../languages?all";

/** What every file in languages/ provides. The file's name is its language code. */
export type Language = typeof english;
export type Phrase = keyof Language["phrases"];

export const languages = all as Record<string, Language>;

/** The first of these language tags that we have, or English. */
export function chooseLanguage(tags: readonly string[]): string {
	const codes = tags.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split(/[-_]/)[0] ?? ""]);
	return codes.find((code) => Object.hasOwn(languages, code)) ?? "en";
}

/** Words and numbers in one language. */
export class Text {
	readonly code: string;
	#language: Language;
	#numbers: Intl.NumberFormat;

	constructor(code: string) {
		this.code = code;
		this.#language = languages[code] as Language;
		this.#numbers = new Intl.NumberFormat(code);
	}

	/** A phrase, with the values in place of {0}, {1} and so on. */
	say(phrase: Phrase, ...values: (string | number)[]): string {
		return this.#language.phrases[phrase].replace(/\{(\d)\}/g, (_, index: string) => {
			const value = values[Number(index)] ?? "";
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

	tier(tier: number): string {
		return this.#language.tiers[tier] ?? String(tier);
	}

	/** A mode's name and a line about it. A mode that the language lacks goes by its own name. */
	mode(name: string): { name: string; about: string } {
		const [title = name, about = ""] = (this.#language.modes as Record<string, string[]>)[name] ?? [];
		return { name: title, about };
	}

	fault(code: Code): string {
		return this.#language.faults[code];
	}
}
