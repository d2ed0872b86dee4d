import type { EngineError, MenuIntent } from "../engine/types";
import type { Scene } from "../public";
import { challengeCard } from "./cards/challenge";
import { confirmCard } from "./cards/confirm";
import { menuCard } from "./cards/menu";
import { resultCard } from "./cards/result";
import type { Context } from "./context";
import type { Phrase } from "./text";

/** What leads back to a game that is not the player's own: the rival's record, or the board's. */
export interface Detour {
	rival?: string;
	board?: string;
}

/** What the player's choices lead to, whether made on the HUD, on a card, or by key or gamepad. */
export class Flow {
	/** The replay on the board came from someone's link. */
	watchingLink = false;

	#ui: Context;
	#pausedForCard = false;
	#ended = false;
	#rival: string | undefined;
	#playingOn = false;

	constructor(ui: Context) {
		this.#ui = ui;
	}

	get detour(): Detour | undefined {
		const { engine } = this.#ui;
		const { over, rival } = engine.hud;
		if (over) return undefined;
		if (rival) return { rival: this.#rival };
		return this.#playingOn ? { board: engine.record() } : undefined;
	}

	/** A replay, or a board that was opened or played on, has no start of its own to go back to. */
	get canRestart(): boolean {
		const { guest, rival, mode } = this.#ui.engine.hud;
		return !guest || rival !== null || (mode === null && this.#scene !== undefined);
	}

	/** Another game is on the board. */
	followStart(): void {
		this.#playingOn = false;
		// One finished game can follow another, and the card must be the new one's.
		if (this.#ui.engine.hud.over && this.#ui.deck.isUnasked) this.showResult();
	}

	/** Opens the result when a game has ended, and takes it away when play goes on. */
	followEnd(): void {
		const { engine, deck, preferences } = this.#ui;
		const { over, replay, autoplay } = engine.hud;
		const ended = over && !replay && !autoplay;
		if (ended === this.#ended) return;
		this.#ended = ended;
		if (!ended) {
			deck.close();
			return;
		}
		this.showResult();
		if (!preferences.look.reducedMotion) deck.fadeIn();
	}

	/** An open card holds the game, and lets go only of a pause that was its own. */
	followCards(open: boolean): void {
		const { engine } = this.#ui;
		const resume = !open && this.#pausedForCard;
		this.#pausedForCard = open && !engine.hud.paused && !engine.hud.over;
		if (this.#pausedForCard) engine.pause();
		if (resume) engine.resume();
	}

	/** Pauses or resumes with no menu, as a script does. */
	setPaused(paused: boolean): void {
		const { engine, deck } = this.#ui;
		this.#pausedForCard = false;
		if (paused) {
			engine.pause();
			return;
		}
		if (!this.#ended) deck.close();
		engine.resume();
	}

	obey(intent: MenuIntent): void {
		const { engine, deck, preferences } = this.#ui;
		if (intent === "mute") preferences.toggleMute();
		else if (intent === "restart") deck.isOpen || this.restart();
		else if (intent !== "pause") deck.press(intent);
		else if (deck.isOpen && !deck.isUnasked) deck.close();
		else if (engine.hud.replay) this.toggleReplay();
		else this.menu();
	}

	/** The pause button. It lifts a pause that a script made. */
	menu(): void {
		const { engine, deck } = this.#ui;
		if (engine.hud.paused && !engine.hud.replay && !this.#ended) engine.resume();
		else deck.open(() => menuCard(this.#ui));
	}

	showResult(): void {
		this.#ui.deck.close();
		this.#ui.deck.open(() => resultCard(this.#ui));
	}

	restart(): void {
		const { engine, text } = this.#ui;
		if (engine.hud.replay) return;
		if (!this.canRestart) this.goHome();
		else this.#ask(text.say("askRestart"), "willBeLost", text.say("newGame"), () => this.#again());
	}

	switchMode(mode: string): void {
		const { engine, text, deck } = this.#ui;
		const { hud } = engine;
		if (mode === hud.mode && !hud.guest && !hud.over) {
			deck.close();
			return;
		}
		const { name } = text.mode(mode);
		const fresh = mode === hud.mode && !hud.guest;
		this.#ask(text.say("askSwitch", name), this.#costOfLeaving, text.say("switch"), () =>
			fresh ? this.#again() : engine.play({ mode }),
		);
	}

	/** Leaves a replay or someone else's game for the player's own. */
	goHome(): void {
		const { engine, text } = this.#ui;
		this.#ask(text.say("askLeave"), this.#costOfLeaving, text.say("myGame"), () => engine.play());
	}

	watch(record: string): void {
		this.#visit(() => {
			this.watchingLink = record.includes("#");
			return this.#replaying(this.#ui.engine.watch(record)).catch((error: EngineError) => {
				// A game kept by an earlier release cannot be replayed, but its board still opens.
				if (error.code !== "record-other-rules") throw error;
				return this.#open(record);
			});
		});
	}

	challenge(record: string): void {
		this.#visit(() => {
			this.#rival = record;
			return this.#replaying(this.#ui.engine.challenge(record));
		});
	}

	continueFrom(record: string): void {
		this.#visit(() => this.#open(record));
	}

	playOn(): void {
		this.#go(async () => {
			this.#ui.engine.playOn();
			this.#playingOn = true;
		});
	}

	toggleReplay(): void {
		const { engine } = this.#ui;
		const { replay, paused } = engine.hud;
		const ended = replay !== null && replay.step >= replay.steps;
		if (ended) engine.seek(0);
		if (ended || paused) engine.resume();
		else engine.pause();
	}

	/** Undoes a loss. The last drop alone would leave the timer all but run out, and the game would end again at once. */
	takeBack(): void {
		const { engine } = this.#ui;
		while (engine.undo() && engine.hud.danger > 0);
	}

	hint(): void {
		// A hint is refused only when the board has moved on, and then nobody waits for it.
		this.#ui.engine.hint().catch(() => undefined);
	}

	/** Offers what can be done with someone's link. The running game stays as it is until the player chooses. */
	async offer(link: string): Promise<void> {
		const { engine, deck } = this.#ui;
		try {
			const info = await this.#replaying(engine.inspect(link));
			deck.close();
			deck.open(() => challengeCard(this.#ui, link, info));
		} catch (error) {
			this.#ui.report(error as Error);
		}
	}

	async #open(record: string): Promise<void> {
		await this.#replaying(this.#ui.engine.open(record));
		this.#playingOn = true;
	}

	/** A record is replayed before it is used, which for a long game takes seconds. */
	#replaying<T>(work: Promise<T>): Promise<T> {
		return this.#ui.notices.during(this.#ui.text.say("loading"), work);
	}

	/** The player's own games and their attempt at a challenge are saved, and nothing else is. */
	get #costOfLeaving(): Phrase {
		const { guest, rival } = this.#ui.engine.hud;
		return guest && !rival ? "willBeLost" : "staysSaved";
	}

	/** The scene that the host page names, while its kind of game is on the board. */
	get #scene(): Scene | undefined {
		const scene = this.#ui.opening.scene as Scene | undefined;
		return (scene?.mode ?? null) === this.#ui.engine.hud.mode ? scene : undefined;
	}

	/** Starts the same kind of game afresh, keeping to the host page's seed or scene. */
	#again(): Promise<void> {
		const { engine, opening } = this.#ui;
		const { rival, seed } = engine.hud;
		if (rival) return engine.restart();
		return engine.restart({ seed: seed === opening.seed ? seed : undefined, scene: this.#scene });
	}

	/** Goes to a game that is not the player's own. Their own is saved, so only another such game can be lost. */
	#visit(change: () => Promise<void>): void {
		const { engine, text } = this.#ui;
		if (engine.hud.guest) this.#ask(text.say("askLeave"), this.#costOfLeaving, text.say("leave"), change);
		else this.#go(change);
	}

	#ask(question: string, consequence: Phrase, yes: string, change: () => Promise<void>): void {
		const { engine, deck, text } = this.#ui;
		const { inProgress, autoplay, replay } = engine.hud;
		if (!inProgress || autoplay || replay) this.#go(change);
		else deck.open(() => confirmCard(this.#ui, question, text.say(consequence), yes, () => this.#go(change)));
	}

	#go(change: () => Promise<void>): void {
		const { engine, deck } = this.#ui;
		deck.close();
		change()
			.then(() => {
				engine.resume();
				this.#ui.bookmark?.follow();
			})
			.catch((error: Error) => this.#ui.report(error));
	}
}
