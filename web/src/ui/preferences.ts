import type { Palette } from "../engine/messages";
import type { Store } from "../engine/store";
import type { Engine, Look } from "../engine/types";
import { defaultSkin, type Skin } from "../skin/skin";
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

/** In percent. Our own music is off until it is asked for, but an owner gives a game music to be heard. */
const musicOnVolume = 50;

export type Chosen = typeof defaults;

/** Settings come with the module, so these two are also kept in Web Storage for what is shown before it. */
const firstPaint = ["theme", "language"] as const;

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
	#skin = defaultSkin;
	#store: Store | undefined;
	#changed: () => void;
	#lastMusicVolume = musicOnVolume;

	constructor(signal: AbortSignal, changed: () => void) {
		this.#changed = changed;
		for (const query of [this.#dark, this.#still]) query.addEventListener("change", changed, { signal });
	}

	get #prefersDark(): boolean {
		const theme = this.host.theme ?? this.chosen.theme;
		return theme === "dark" || (theme !== "light" && this.#dark.matches);
	}

	/** The colours of the skin or the host, unless they are ours. */
	get palette(): Partial<Palette> | undefined {
		return this.#skin.palettes[Number(this.#prefersDark)];
	}

	/** Whether the player's choice of a theme would change nothing. */
	get themeIsFixed(): boolean {
		const [light, dark] = this.#skin.palettes;
		return this.host.theme !== undefined || (light !== undefined && light.dark === dark?.dark);
	}

	get look(): Look {
		const { motion } = this.chosen;
		return {
			dark: this.palette?.dark ?? this.#prefersDark,
			reducedMotion: motion === "reduced" || (motion !== "full" && this.#still.matches),
		};
	}

	get language(): string {
		return chooseLanguage([this.host.language ?? "", this.chosen.language, ...navigator.languages]);
	}

	get muted(): boolean {
		return Boolean(this.host.muted) || this.chosen.muted;
	}

	get hasMusic(): boolean {
		return this.chosen.musicVolume > 0 && !this.muted;
	}

	/** Takes what the first paint needs. */
	recall(store: Store): void {
		this.#store = store;
		for (const name of firstPaint) this.chosen[name] = store.get(name) ?? defaults[name];
		this.#changed();
	}

	#keepForFirstPaint(): void {
		for (const name of firstPaint) {
			if (this.chosen[name] === defaults[name]) this.#store?.remove(name);
			else this.#store?.set(name, this.chosen[name].slice(0, 20));
		}
	}

	/** Takes the stored settings. They may come from an edited file, so one of the wrong kind is passed over. */
	read(engine: Engine): void {
		this.#engine = engine;
		const fitting = Object.entries(engine.ask.settings()).filter(
			([name, value]) => typeof value === typeof (defaults as Record<string, unknown>)[name],
		);
		const musicVolume = this.#skin.music ? musicOnVolume : defaults.musicVolume;
		this.chosen = { ...defaults, musicVolume, ...Object.fromEntries(fitting) };
		this.#keepForFirstPaint();
		this.#changed();
	}

	choose(changes: Partial<Chosen>): void {
		Object.assign(this.chosen, changes);
		this.#engine?.tell.saveSettings(changes);
		this.#keepForFirstPaint();
		this.#changed();
	}

	setSkin(skin: Skin): void {
		this.#skin = skin;
		if (this.#engine) this.read(this.#engine);
		else this.#changed();
	}

	setHost(changes: Host): void {
		Object.assign(this.host, changes);
		this.#changed();
	}

	/** Whoever asks for the music wants to hear it, so that lifts a mute. */
	toggleMusic(): void {
		this.#lastMusicVolume = this.chosen.musicVolume || this.#lastMusicVolume;
		const musicVolume = this.hasMusic ? 0 : this.#lastMusicVolume;
		if (this.muted) this.toggleMute();
		this.choose({ musicVolume });
	}

	/** The `muted` attribute only sets how the game starts: the player has the last word. */
	toggleMute(): void {
		const muted = !this.muted;
		this.host.muted = false;
		this.choose({ muted });
	}
}
