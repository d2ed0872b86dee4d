import type { MenuIntent, News } from "../engine/messages";
import type { Engine, EngineEvent, Hud } from "../engine/types";
import type { Online } from "../online/online";
import type { Skin } from "../skin/skin";
import { Sound } from "../sound/sound";
import { tellEarned } from "./achievements";
import { Announcer } from "./announcer";
import { brand } from "./brand";
import type { Context, Widget } from "./context";
import { DialogStack } from "./dialogStack";
import { focusedIn, h, set, whenChanged } from "./dom";
import { ignoreSecondTaps } from "./doubleTaps";
import { Flow } from "./flow";
import { coach } from "./hud/coach";
import { goal, intro } from "./hud/goal";
import { ladder } from "./hud/ladder";
import { modes } from "./hud/modes";
import { replayExits, transport } from "./hud/replay";
import { limit, next, reserve, score } from "./hud/status";
import { system, tools } from "./hud/tools";
import { isInvitation, type Links } from "./links";
import { makeRoom } from "./makeRoom";
import type { Notices } from "./notices";
import { Pieces } from "./pieces";
import type { Preferences } from "./preferences";
import { steer } from "./steer";
import type { Text } from "./text";
import { versus } from "./versus";

/** What a running game is shown in. */
interface Surroundings {
	readonly root: HTMLElement;
	readonly stage: HTMLElement;
	readonly board: HTMLElement;
	readonly canvas: HTMLCanvasElement;
	readonly standalone: boolean;
	readonly links: Links;
	readonly online: Online;
	readonly signal: AbortSignal;
	readonly preferences: Preferences;
	readonly notices: Notices;
	readonly text: Text;
	readonly skin: Skin;
	/** The size of 1em, in CSS pixels. */
	readonly unit: number;
	report(error: Error): void;
}

/** Unlike `instanceof`, this holds in any document. */
function isButton(target: EventTarget | null): target is HTMLButtonElement {
	return (target as Element | null)?.localName === "button";
}

/** The UI of a running game. It passes the engine's news to the HUD, the cards, the sound and the screen reader. */
export class Play implements Context {
	readonly engine: Engine;
	readonly preferences: Preferences;
	readonly notices: Notices;
	readonly pieces: Pieces;
	readonly dialogs: DialogStack;
	readonly flow = new Flow(this);
	readonly actions = this.flow;
	readonly sound: Sound;
	readonly links: Links;
	readonly online: Online;
	hasKeys = !matchMedia("(pointer: coarse)").matches;
	readonly report: (error: Error) => void;

	#screen: Surroundings;
	#life = new AbortController();
	#announcer: Announcer;
	#widgets: Widget[] = [];
	#built: Element[] = [];

	constructor(screen: Surroundings, engine: Engine) {
		const { signal } = this.#life;
		screen.signal.addEventListener("abort", () => this.end());
		this.#screen = screen;
		this.engine = engine;
		this.preferences = screen.preferences;
		this.notices = screen.notices;
		this.report = screen.report;
		this.links = screen.links;
		this.online = screen.online;
		this.pieces = new Pieces(engine);
		this.pieces.rescale(screen.root, screen.unit);
		this.sound = new Sound(screen.standalone ? window : screen.root, this.preferences, signal, this.report);
		this.#announcer = new Announcer(signal, () => this.text);
		this.dialogs = new DialogStack(
			signal,
			() => this.text,
			() => this.#mayFocus(),
			(open, focus) => this.#followCards(open, focus),
		);
		screen.notices.element.before(this.dialogs.element, this.#announcer.element);
		makeRoom(screen.root, screen.board, this.dialogs.card, signal);
		ignoreSecondTaps(screen.root, signal);
		screen.root.addEventListener("click", (event) => this.#clicked(event), { signal });
		screen.root.addEventListener("pointerdown", () => set(screen.root, { "data-pad": false }), { signal });
		screen.root.addEventListener("keydown", (event) => this.#dismissKey(event), { signal, capture: true });
		screen.root.addEventListener("keyup", (event) => this.#noteKeyboard(event), { signal });
		screen.stage.addEventListener("keydown", (event) => this.#replayKey(event), { signal });
	}

	get canvas(): HTMLCanvasElement {
		return this.#screen.canvas;
	}

	get text(): Text {
		return this.#screen.text;
	}

	get skin(): Skin {
		return this.#screen.skin;
	}

	announce(sentence: string): void {
		this.#announcer.tell(sentence);
	}

	begin(): void {
		this.online.begin(this);
		this.followPreferences();
		// After a reload, the game that the link led to is on the board already.
		if (this.engine.hud.away && this.links.followed) this.links.take();
		this.offerLink();
	}

	offerLink(): void {
		const link = this.links.take();
		if (link && isInvitation(link)) this.flow.join(link);
		else if (link) this.flow.offer(link);
	}

	end(): void {
		this.#life.abort();
		this.dialogs.element.remove();
	}

	show(hud: Hud): void {
		const { phase } = hud;
		const wasReplay = this.#screen.root.dataset.phase === "replay";
		const refocus = wasReplay !== (phase === "replay") && !this.dialogs.isOpen && this.#mayFocus();
		set(this.#screen.root, {
			"data-phase": phase,
			"data-mode": hud.mode ?? "scene",
			"data-level": hud.level !== null,
			"data-goal-shown": Boolean(hud.level?.goal),
			"data-one-mode": !hud.offered.includes(" "),
			"data-autoplay": hud.autoplay,
			"data-danger": hud.danger > 0 && !hud.over,
		});
		for (const widget of this.#widgets) widget.show(hud);
		this.#followOffer(hud.offered + Object.values(hud.aids));
		this.#followContext(hud.contextLost);
		this.#announcer.show(hud);
		this.sound.show(hud);
		this.online.show(hud);
		this.#giveInputToMenus(this.dialogs.isOpen || phase === "replay");
		if (refocus) this.#focusStage();
		this.flow.followEnd();
	}

	hear(event: EngineEvent): void {
		if (event.type === "toRoom") this.online.rooms?.send(event.message);
		if (event.type === "menu") this.#obey(event.intent);
		this.sound.hear(event);
		this.#announcer.hear(event);
		for (const widget of this.#widgets) widget.hear?.(event);
		const { played, drops, versus: match } = this.engine.hud;
		if (event.type === "merge" && drops > 0 && played && !match && !this.preferences.chosen.taught) {
			this.preferences.choose({ taught: true });
		}
		if (event.type === "confirm") this.flow.confirm(event.aid);
		if (event.type === "start") this.flow.followStart();
		if (event.type === "notice") this.#tell(event.news);
		if (event.type === "earned") tellEarned(this, event.name);
		if (event.type === "stored") {
			this.preferences.read(this.engine);
			this.dialogs.followStorage();
		}
		this.#followLink(event);
	}

	#followLink(event: EngineEvent): void {
		const { away } = this.engine.hud;
		if (event.type === "start" && away) this.links.markFollowed();
		else if (!away && (event.type === "drop" || (event.type === "start" && this.links.followed)))
			this.links.forget();
	}

	#tell(news: News): void {
		const { text, notices } = this;
		if (news === "assisted" || news === "padUnplugged") notices.confirm(text.say(news));
		else
			notices.warn(
				news === "otherRules" ? text.fault("record-other-rules") : text.say(news),
				"",
				text.say("close"),
			);
	}

	followPreferences(): void {
		const { dark, reducedMotion } = this.preferences.look;
		this.engine.tell.setLook(dark, reducedMotion);
		this.sound.setSkin(this.skin);
		this.pieces.setSkin(this.skin);
		this.#build(this.text);
		this.show(this.engine.hud);
	}

	#build = whenChanged((text: Text): void => {
		const { stage, board, canvas } = this.#screen;
		for (const element of this.#built) element.remove();
		this.#widgets = [];
		const add = (make: (ui: Context) => Widget): HTMLElement => {
			const widget = make(this);
			this.#widgets.push(widget);
			return widget.element;
		};
		const name = h("div", { class: "brand", part: "brand" }, brand(this.skin));
		const left = h(
			"div",
			{ class: "side left" },
			name,
			...[score, goal, modes, replayExits, system].map(add),
		);
		const pocket = h("div", { class: "pocket" }, add(reserve), add(limit));
		const right = h(
			"div",
			{ class: "side right" },
			h("div", { class: "tray" }, add(next), pocket),
			add(ladder),
			add(tools),
		);
		const [bar, lesson, title] = [add(transport), add(coach), add(intro)];
		const match = versus(this);
		this.#widgets.push(match);
		// The board comes first, for the Tab key and for scripts that look for the canvas.
		stage.append(match.element, left, right, bar);
		board.append(lesson, title, match.over);
		this.#built = [left, right, bar, lesson, title, match.element, match.over];
		set(canvas, { "aria-label": text.say("board") });
		this.dialogs.refresh();
	});

	#followOffer = whenChanged((_: string): void => this.dialogs.refresh());

	#followContext = whenChanged((lost: boolean): void => {
		set(this.#screen.board, { "data-waiting": lost && this.text.say("waitingForGraphics") });
		if (!lost) this.pieces.rescale(this.#screen.root, this.#screen.unit);
	});

	/** A replay's controls are a menu too, so that a gamepad can steer among them. */
	#giveInputToMenus = whenChanged((menu: boolean): void => this.engine.tell.setMenu(menu));

	#followCards(open: boolean, focus: boolean): void {
		this.#screen.stage.inert = open;
		this.#giveInputToMenus(open || this.engine.hud.replay !== null);
		this.flow.followCards(open);
		if (!open && focus) this.#focusStage();
	}

	/** A guest never takes the focus from its host. */
	#mayFocus(): boolean {
		return focusedIn(this.#screen.root) !== undefined || (this.#screen.standalone && document.hasFocus());
	}

	#focusStage(): void {
		const { stage, canvas } = this.#screen;
		const target = this.engine.hud.replay
			? stage.querySelector<HTMLElement>("[data-action=replay-play]")
			: canvas;
		target?.focus({ preventScroll: true });
	}

	/** After a button is clicked, or has hidden itself, the keys belong to the board again. */
	#clicked(event: MouseEvent): void {
		const control = event.composedPath().find(isButton);
		if (!control || this.dialogs.isOpen || this.engine.hud.replay) return;
		if (event.detail > 0 || control.offsetWidth === 0) this.#focusStage();
	}

	#obey(intent: MenuIntent): void {
		const { root, stage } = this.#screen;
		if (intent === "pause" || intent === "restart" || intent === "mute" || intent === "undo") {
			this.flow.obey(intent);
			return;
		}
		// Browsers show no focus ring for a gamepad.
		set(root, { "data-pad": true });
		if (intent === "back" && this.notices.clear()) return;
		if (this.dialogs.isOpen) this.flow.obey(intent);
		else if (intent === "back") this.flow.goHome();
		else if (intent === "accept") focusedIn(stage)?.click();
		else steer(stage, intent);
	}

	/** A tablet may have one. A keyboard on the screen sends no code. */
	#noteKeyboard({ code }: KeyboardEvent): void {
		if (code) this.hasKeys = true;
	}

	/** Escape takes notices away before it does anything else. */
	#dismissKey(event: KeyboardEvent): void {
		if (event.key === "Escape" && this.notices.clear()) event.stopPropagation();
	}

	#replayKey(event: KeyboardEvent): void {
		const { replay } = this.engine.hud;
		if (!replay || event.altKey || event.ctrlKey || event.metaKey) return;
		const leap = Math.ceil(replay.steps / 50);
		if (event.key === "Escape") this.flow.goHome();
		else if (event.key === "ArrowLeft") this.engine.ask.seek(Math.max(0, replay.step - leap));
		else if (event.key === "ArrowRight") this.engine.ask.seek(Math.min(replay.steps, replay.step + leap));
		else if (event.key === " " && !isButton(event.target)) this.engine.ask.toggleReplay();
		else return;
		event.stopPropagation();
		event.preventDefault();
	}
}
