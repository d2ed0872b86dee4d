import { type Engine, EngineError, type EngineEvent, type Hud } from "../engine/types";
import { Online } from "../online/online";
import { defaultSkin, type Skin } from "../skin/skin";
import { brand } from "./brand";
import { h, set } from "./dom";
import { sky } from "./icons";
import { arrange } from "./layout";
import type { Links } from "./links";
import { Notices } from "./notices";
import { Play } from "./play";
import { Preferences } from "./preferences";
import { Text } from "./text";

const notLoadedMillis = 6000;

/** All that is inside the shadow root. It shows loading and failure itself, and hands a running game to `Play`. */
export class Screen {
	readonly root = h("div", { class: "game", part: "game", tabindex: -1, "data-phase": "loading" });
	readonly canvas = h("canvas", { id: "board", part: "canvas", tabindex: 0, role: "application" });
	readonly board = h("div", { class: "board", part: "board" }, this.canvas);
	readonly stage = h("div", { class: "stage" }, this.board);
	readonly standalone: boolean;
	readonly links: Links;
	readonly online: Online;
	readonly signal: AbortSignal;
	readonly report: (error: Error) => void;
	readonly preferences: Preferences;
	readonly notices: Notices;
	skin = defaultSkin;
	text = new Text("en", this.skin);
	/** The size of 1em, in CSS pixels. */
	unit = 16;

	#safe = h("div", { class: "safe" }, this.stage);
	#progress = h("div", { id: "progress", role: "progressbar" });
	#splash = h("div", { class: "splash" }, brand(this.skin), this.#progress);
	#play: Play | undefined;
	#size = { width: 0, height: 0 };
	#aspect = 1;
	#replay = false;
	#visible = true;
	/** What has to wait for the game, since the player's language is among its settings. */
	#early: (() => void)[] | undefined = [];

	constructor(standalone: boolean, links: Links, signal: AbortSignal, report: (error: Error) => void) {
		this.standalone = standalone;
		this.links = links;
		this.online = new Online(signal);
		this.signal = signal;
		this.report = report;
		this.preferences = new Preferences(signal, () => this.#followPreferences());
		this.notices = new Notices(signal);
		set(this.root, { "data-standalone": standalone });
		this.root.append(sky(), this.#safe, this.#splash, this.notices.element);
		this.#followPreferences();
		const observer = new ResizeObserver(([entry]) => {
			this.#size = entry?.contentRect ?? this.#size;
			this.#arrange();
		});
		observer.observe(this.#safe);
		signal.addEventListener("abort", () => observer.disconnect());
	}

	attach(engine: Engine): void {
		this.preferences.read(engine);
		this.#splash.remove();
		this.#size = { width: this.#safe.clientWidth, height: this.#safe.clientHeight };
		this.#arrange();
		this.#play = new Play(this, engine);
		this.#play.sound.setVisible(this.#visible);
		this.#play.begin();
		this.#tellEarly();
	}

	setSkin(skin: Skin): void {
		this.skin = skin;
		this.#splash.firstElementChild?.replaceWith(brand(skin));
		this.preferences.setSkin(skin);
	}

	showProgress(share: number): void {
		set(this.#progress, { "aria-valuenow": Math.round(share * 100) });
		this.#progress.style.setProperty("--share", String(share));
	}

	show(hud: Hud): void {
		const aspect = hud.width / hud.height;
		const replay = hud.replay !== null;
		if (aspect !== this.#aspect || replay !== this.#replay) {
			this.#aspect = aspect;
			this.#replay = replay;
			this.#arrange();
		}
		this.#play?.show(hud);
	}

	hear(event: EngineEvent): void {
		if (event.type === "notice") this.#whenReady(() => this.#play?.hear(event));
		else this.#play?.hear(event);
	}

	setPaused(paused: boolean): void {
		this.#play?.actions.setPaused(paused);
	}

	closePickers(): void {
		if (this.#play?.dialogs.picksGame) this.#play.dialogs.close();
	}

	offerLink(): void {
		this.#play?.offerLink();
	}

	setVisible(visible: boolean): void {
		this.#visible = visible;
		this.#play?.sound.setVisible(visible);
	}

	showError(error: Error): void {
		// The game has come, so this is of a part that loads on use, and the next press asks for it again.
		if (error instanceof EngineError && error.code === "download-failed") {
			this.#whenReady(() => this.notices.confirm(this.text.say("notLoaded"), notLoadedMillis));
			return;
		}
		// What is wrong with a link or the storage is all said in the player's language.
		const said =
			error instanceof EngineError && /^record-(truncated|altered|newer)|^cannot|^set/.test(error.code);
		this.#whenReady(() =>
			this.notices.warn(this.#explain(error), said ? "" : error.message, this.text.say("close")),
		);
	}

	#whenReady(tell: () => void): void {
		if (this.#early) this.#early.push(tell);
		else tell();
	}

	#tellEarly(): void {
		const early = this.#early ?? [];
		this.#early = undefined;
		for (const tell of early) tell();
	}

	showFailure(error: Error): void {
		this.#play?.end();
		this.#play = undefined;
		this.root.dataset.phase = "failed";
		const cause = h("small", { lang: "en" }, error.message);
		this.#splash.replaceChildren(
			brand(this.skin),
			h("p", { id: "failure", role: "alert" }, this.#explain(error), cause),
		);
		this.root.append(this.#splash);
		this.#tellEarly();
	}

	#explain(error: Error): string {
		return this.text.fault(error instanceof EngineError ? error.code : "crashed");
	}

	#followPreferences(): void {
		const { look, language, palette } = this.preferences;
		if (language !== this.text.code || this.skin !== this.text.skin)
			this.text = new Text(language, this.skin);
		for (const [name, color] of Object.entries(palette ?? {})) {
			const property = `--skin-${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
			if (typeof color === "string") this.root.style.setProperty(property, color);
		}
		set(this.root, {
			lang: language,
			"data-theme": look.dark ? "dark" : "light",
			"data-palette": palette !== undefined,
			"data-branded": this.skin.branded,
			"data-still": look.reducedMotion,
		});
		set(this.#progress, { "aria-label": this.text.say("loading") });
		this.#play?.followPreferences();
	}

	#arrange(): void {
		if (this.#size.width === 0 || this.#size.height === 0) return;
		const { shape, room, ...lengths } = arrange(
			this.#size.width,
			this.#size.height,
			this.#aspect,
			this.#replay,
		);
		set(this.root, {
			"data-shape": shape,
			"data-room": room,
			"data-compact": shape === "rail" || shape === "strips",
		});
		for (const [name, pixels] of Object.entries(lengths)) {
			this.root.style.setProperty(`--${name}`, `${pixels}px`);
		}
		const { unit } = lengths;
		if (unit === this.unit) return;
		this.unit = unit;
		this.#play?.pieces.rescale(this.root, unit);
	}
}
