import type { Aid, MenuIntent } from "../engine/messages";
import { EngineError } from "../engine/types";
import type { Actions } from "./actions";
import { challengeCard } from "./cards/challenge";
import { confirmCard } from "./cards/confirm";
import { menuCard } from "./cards/menu";
import { modesCard } from "./cards/modes";
import { resultCard } from "./cards/result";
import type { Context } from "./context";
import { onUse, openOnArrival } from "./onUse";
import type { Phrase } from "./text";
import { loadVersus } from "./versus";

/** Which cards the player's choices lead to, whether made on the HUD, on a card, or by key or gamepad. */
export class Flow implements Actions {
	#ui: Context;
	#pausedForCard = false;
	#ended = false;

	constructor(ui: Context) {
		this.#ui = ui;
	}

	/** One finished game can follow another, and the card must be the new one's. */
	followStart(): void {
		if (this.#ui.engine.hud.verdict && this.#ui.dialogs.isUnasked) this.showResult();
	}

	/** Opens the result when a game has ended, and takes it away when play goes on. */
	followEnd(): void {
		const { engine, dialogs, preferences } = this.#ui;
		const ended = engine.hud.verdict !== null;
		if (ended === this.#ended) return;
		this.#ended = ended;
		if (!ended) {
			dialogs.close();
			return;
		}
		this.showResult();
		if (!preferences.look.reducedMotion) dialogs.fadeIn();
	}

	/** An open card holds the game, and lets go only of a pause that was its own. */
	followCards(open: boolean): void {
		const { hud, tell } = this.#ui.engine;
		const resume = !open && this.#pausedForCard;
		this.#pausedForCard = open && !hud.paused && !hud.over;
		if (this.#pausedForCard || resume) tell.setPaused(!resume);
	}

	setPaused(paused: boolean): void {
		this.#pausedForCard = false;
		if (!paused && !this.#ended) this.#ui.dialogs.close();
		this.#ui.engine.tell.setPaused(paused);
	}

	obey(intent: MenuIntent): void {
		const { engine, dialogs, preferences } = this.#ui;
		if (intent === "mute") preferences.toggleMute();
		else if (intent === "restart") this.#inSight && !engine.hud.replay && this.#restartByKey();
		else if (intent === "undo") this.#inSight && engine.hud.verdict && engine.ask.takeBack();
		else if (intent !== "pause") dialogs.press(intent);
		else if (dialogs.isOpen && !dialogs.isUnasked) dialogs.close();
		else if (engine.hud.replay) engine.ask.toggleReplay();
		else this.menu();
	}

	#restartByKey(): void {
		const { hud, ask } = this.#ui.engine;
		if (hud.room?.stage === "over" && hud.room.friend !== "gone" && !hud.room.refusal) ask.rematch();
		else this.again();
	}

	/** Whether keys that act on the game do so now: no card is open but one that has their buttons. */
	get #inSight(): boolean {
		return [undefined, "result", "menu"].includes(this.#ui.dialogs.shown);
	}

	/** Whether the game on the board is the one that decides a Daily's medal. */
	get #forMedal(): boolean {
		const { attempt, assisted } = this.#ui.engine.hud;
		return attempt === 1 && !assisted;
	}

	menu(): void {
		const { engine, dialogs } = this.#ui;
		if (engine.hud.phase === "paused") engine.tell.setPaused(false);
		else dialogs.open(() => menuCard(this.#ui));
	}

	showResult(): void {
		this.#ui.dialogs.close();
		this.#ui.dialogs.open(() => resultCard(this.#ui));
	}

	again(): void {
		const { engine, text } = this.#ui;
		if (engine.hud.room?.stage === "playing") this.resign();
		else if (!engine.hud.canRestart) this.goHome();
		// A level with a goal is short, and is meant to be tried many times.
		else if (engine.hud.level?.goal) this.#go(() => engine.ask.again());
		else
			this.#ask(
				text.say("askRestart"),
				"newGame",
				() => engine.ask.again(),
				this.#forMedal ? "attemptWillEnd" : "willBeLost",
			);
	}

	pickMode(): void {
		this.#ui.dialogs.open(() => modesCard(this.#ui));
	}

	switchMode(mode: string): void {
		const { engine, text, dialogs } = this.#ui;
		const { hud } = engine;
		if (mode === "puzzle") this.openMap();
		else if (mode === "versus") this.chooseRival();
		else if (mode === hud.mode && hud.played && !hud.away && !hud.over) dialogs.close();
		else this.#ask(text.say("askSwitch", text.mode(mode).name), "switch", () => engine.ask.goHome(mode));
	}

	openMap(): void {
		const ui = this.#ui;
		const arriving = Promise.all([onUse(ui, import("./cards/map")), ui.engine.ask.fetchCampaign()]);
		openOnArrival(
			ui,
			arriving,
			([{ mapCard }]) =>
				() =>
					mapCard(ui),
		);
	}

	chooseRival(): void {
		openOnArrival(this.#ui, loadVersus(this.#ui), ({ setupCard }) => setupCard(this.#ui));
	}

	playMatch(rival: string, rule: string, replaces: boolean): void {
		const { engine, text } = this.#ui;
		const start = (): Promise<void> => {
			engine.tell.setAutoplay(false);
			return engine.ask.restart({ mode: "versus", rival, rule });
		};
		if (replaces) this.#askFirst(text.say("askRestart"), "newGame", start, "matchWillBeLost");
		else this.#leaveFor(start);
	}

	invite(rule: string): void {
		this.#leaveFor(async () => this.#ui.engine.ask.openRoom(rule));
	}

	/** The tab remembers its room, so the link is done with. */
	join(link: string): void {
		const { engine, links, online } = this.#ui;
		links.forget();
		if (online.address) this.#leaveFor(async () => engine.ask.joinRoom(link));
		else
			this.#report(
				new EngineError("unavailable", "the link is an invitation, and this page names no server"),
			);
	}

	resign(): void {
		const { engine, text } = this.#ui;
		this.#askFirst(text.say("roomAskResign"), "roomResign", async () => engine.ask.resign(), "willForfeit");
	}

	playLevel(level: number): void {
		this.#leaveFor(() => this.#ui.engine.ask.playLevel(level));
	}

	goHome(): void {
		const { engine, text } = this.#ui;
		this.#ask(text.say("askLeave"), "myGame", () => engine.ask.goHome(""));
	}

	resume(id: string): void {
		this.#leaveFor(() => this.#ui.engine.ask.resume(id));
	}

	playDay(date: number): void {
		this.#leaveFor(() => this.#ui.engine.ask.playDay(date));
	}

	watch(record: string): void {
		this.#leaveFor(() => this.#ui.engine.ask.watch(record));
	}

	challenge(record: string): void {
		this.#leaveFor(() => this.#ui.engine.ask.challenge(record));
	}

	playOn(): void {
		this.#go(async () => this.#ui.engine.ask.playOn());
	}

	/** Asks before the aid that would cost the game its place among the best scores. */
	confirm(aid: Aid): void {
		const { engine, dialogs } = this.#ui;
		const give = (): void => {
			dialogs.close();
			if (aid === "undo") engine.ask.undo();
			// A hint is refused only when the board has moved on, and then nobody waits for it.
			else engine.ask.hint().catch(() => undefined);
		};
		const question = aid === "undo" ? "askUndo" : "askHint";
		dialogs.open(() =>
			confirmCard(
				this.#ui,
				this.#ui.text.say(question),
				engine.hud.level?.number ? "hintCostsStar" : this.#forMedal ? "willLoseMedal" : "willBeAssisted",
				["keepPlaying", () => dialogs.close()],
				[aid, give],
			),
		);
	}

	/** Offers what can be done with someone's link. The running game stays as it is until the player chooses. */
	async offer(link: string): Promise<void> {
		const { engine, dialogs } = this.#ui;
		try {
			const info = await this.#loading(engine.ask.inspect(link));
			dialogs.close();
			dialogs.open(() => challengeCard(this.#ui, link, info));
		} catch (error) {
			this.#report(error as EngineError);
		}
	}

	/** A game is replayed before it is shown, which for a long one takes seconds. */
	#loading<T>(work: Promise<T>): Promise<T> {
		const { engine, notices, text } = this.#ui;
		return notices.during(text.say("loading"), work, text.say("cancel"), () => engine.tell.cancel());
	}

	/** Goes to a game that the player has picked, and asks first only if that loses the one on the board. */
	#leaveFor(change: () => Promise<void>): void {
		const { engine, text } = this.#ui;
		const { leaving } = engine.hud;
		if (leaving === "willBeLost" || leaving === "willForfeit")
			this.#ask(text.say("askLeave"), "leave", change);
		else this.#go(change);
	}

	#ask(question: string, yes: Phrase, change: () => Promise<void>, consequence?: Phrase): void {
		const { leaving } = this.#ui.engine.hud;
		if (leaving === "free") this.#go(change);
		else this.#askFirst(question, yes, change, consequence ?? leaving);
	}

	#askFirst(question: string, yes: Phrase, change: () => Promise<void>, consequence: Phrase): void {
		const { dialogs } = this.#ui;
		dialogs.open(() =>
			confirmCard(
				this.#ui,
				question,
				consequence,
				["keepPlaying", () => dialogs.close()],
				[yes, () => this.#go(change)],
			),
		);
	}

	#go(change: () => Promise<void>): void {
		const { engine, dialogs } = this.#ui;
		dialogs.close();
		this.#loading(change()).then(
			() => dialogs.isOpen || engine.tell.setPaused(false),
			(error: EngineError) => this.#report(error),
		);
	}

	/** What the player has cancelled, or overtaken with a later choice, is no fault. */
	#report(error: EngineError): void {
		if (error.code !== "overtaken") this.#ui.report(error);
	}
}
