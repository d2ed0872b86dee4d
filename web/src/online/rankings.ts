/** The rankings of one server, as one element uses them. This file, with all that it imports, loads on use. */

import type { Context } from "../ui/context";
import { h } from "../ui/dom";
import { icon } from "../ui/icons";
import { Api, type Receipt, Refusal } from "./api";
import { boardCard } from "./boardCard";
import { keyOf, Ledger, type Own } from "./ledger";
import { Outbox } from "./outbox";
import { rankText } from "./parts";
import { explain, type Scope } from "./scope";
import { sendCard } from "./sendCard";
import type { Game, Loaded } from "./server";
import { addEntries, readEntries } from "./transfer";

export { default as styles } from "./rankings.css";

export class Rankings implements Scope, Loaded {
	readonly ui: Context;
	readonly api: Api;
	readonly ledger: Ledger;
	readonly outbox: Outbox;
	closed = false;

	#signal: AbortSignal;
	#showProgress: (() => void) | undefined;

	constructor(ui: Context, address: string, storage: string, signal: AbortSignal) {
		this.ui = ui;
		this.#signal = signal;
		this.api = new Api(address);
		this.ledger = new Ledger(address, storage);
		this.outbox = new Outbox(this.api, this.ledger, signal, (own, outcome) => this.#tell(own, outcome));
		signal.addEventListener("abort", () => this.#isShown && ui.dialogs.close());
		this.outbox.flush();
	}

	get #isShown(): boolean {
		return this.ui.dialogs.shown?.startsWith("ranking") ?? false;
	}

	open(board?: string): void {
		if (!this.#signal.aborted && !this.#isShown) this.ui.dialogs.open(boardCard(this, board));
	}

	redraw(): void {
		if (this.#isShown && !this.#signal.aborted) this.ui.dialogs.refresh();
	}

	/** Asks for a name, unless the score has gone already or can go no more. */
	async offer(game: Game): Promise<void> {
		await this.ledger.read();
		const own = this.#own(game);
		if (own?.id || (this.closed && !own)) this.open(game.board);
		else if (this.ui.dialogs.shown === "result")
			this.ui.dialogs.open(sendCard(this, game, own !== undefined));
	}

	/** Makes the result card's buttons say how far its score has come, and keeps them so. */
	async showProgress(game: Game, send: HTMLElement, look: HTMLElement): Promise<void> {
		const { text } = this.ui;
		this.#showProgress = () => {
			const own = this.#own(game);
			const [picture, label] = own?.id
				? (["check", "scoreSent"] as const)
				: own
					? (["restart", "waitingToSend"] as const)
					: this.closed
						? (["podium", "finalResults"] as const)
						: (["share", "sendScore"] as const);
			send.replaceChildren(icon(picture), h("span", {}, text.say(label)));
			look.hidden = label === "finalResults";
		};
		this.#showProgress();
		await this.ledger.read();
		this.#showProgress();
	}

	addEntries(exported: string): Promise<string> {
		return addEntries(this.ledger, exported);
	}

	readEntries(file: Blob): Promise<() => Promise<void>> {
		return readEntries(this.ledger, file);
	}

	#own(game: Game): Own | undefined {
		return this.ledger.kept.own.find(({ key }) => key === keyOf(game));
	}

	/** Tells what became of a score that had to wait. */
	#tell(own: Own, outcome: Receipt | Refusal): void {
		if (this.#signal.aborted) return;
		const { notices, text } = this.ui;
		if (outcome instanceof Refusal) {
			const [message, cause] = explain(this.ui, outcome);
			notices.warn(`${text.say("notSent", own.score)} ${message}`, cause, text.say("close"));
		} else {
			notices.confirm(text.say("sentLater", own.score, rankText(this.ui, outcome.rank)));
		}
		this.#showProgress?.();
		this.redraw();
	}
}
