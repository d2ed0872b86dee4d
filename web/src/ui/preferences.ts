import type { Engine, Look } from "../engine/types";
import { chooseLanguage } from "./text";

/** What the player can set. These names are stored, so they never change. */
const defaults = {
	/** In percent. */
	soundVolume: 70,
	musicVolume: 0,
	muted: false,
	vibration: true,
	theme: "auto",
	motion: "auto",
	language: "auto",
	/** The player has made a merge, and needs no teaching. */
	taught: false,
};

export type Chosen = typeof defaults;

/** What the host page set by attribute. */
interface Host {
	theme?: "light" | "dark";
	language?: string;
	muted?: boolean;
}

/** Settles each preference from the host's attributes, then the player's settings, then the browser. */
export class Preferences {
	chosen: Chosen = { ...defaults };
	host: Host = {};

	#dark = matchMedia("(prefers-color-scheme: dark)");
	#still = matchMedia("(prefers-reduced-motion: reduce)");
	#engine: Engine | undefined;
	#changed: () => void;

	constructor(signal: AbortSignal, changed: () => void) {
		this.#changed = changed;
		for (const query of [this.#dark, this.#still]) query.addEventListener("change", changed, { signal });
	}

	get look(): Look {
		const theme = this.host.theme ?? this.chosen.theme;
		const { motion } = this.chosen;
		return {
			dark: theme === "dark" || (theme !== "light" && this.#dark.matches),
			reducedMotion: motion === "reduced" || (motion !== "full" && this.#still.matches),
		};
	}

	get language(): string {
		return chooseLanguage([this.host.language ?? "", this.chosen.language, ...navigator.languages]);
	}

	get muted(): boolean {
		return Boolean(this.host.muted) || this.chosen.muted;
	}

	/** Takes the stored settings. They may come from an edited file, so one of the wrong kind is passed over. */
	read(engine: Engine): void {
		this.#engine = engine;
		const fitting = Object.entries(engine.ask.settings()).filter(
			([name, value]) => typeof value === typeof (defaults as Record<string, unknown>)[name],
		);
		this.chosen = { ...defaults, ...Object.fromEntries(fitting) };
		this.#changed();
	}

	choose(changes: Partial<Chosen>): void {
		Object.assign(this.chosen, changes);
		this.#engine?.tell.saveSettings(changes);
		this.#changed();
	}

	setHost(changes: Host): void {
		Object.assign(this.host, changes);
		this.#changed();
	}

	/** The `muted` attribute only sets how the game starts: the player has the last word. */
	toggleMute(): void {
		const muted = !this.muted;
		this.host.muted = false;
		this.choose({ muted });
	}
}
