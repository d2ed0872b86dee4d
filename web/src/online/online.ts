/** All of this folder that is in the script. It fetches the rest on use, and only for an element with a `server`. */

import { Store } from "../engine/store";
import type { Hud } from "../engine/types";
import type { ResultAddition } from "../ui/cards/resultParts";
import type { Context } from "../ui/context";
import { iconButton, textButton } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { onUse } from "../ui/onUse";
import { loadVersus } from "../ui/versus";
import type { Loaded, LoadedRooms, Server } from "./server";

/** A game that has come this far is likely to end, and its score must be kept even if the network goes first. */
const dropsBeforeLoading = 10;

/** An element's server, if it has one. */
export class Online implements Server {
	address = "";
	/** What the element's stored data is named after. */
	storage = "";
	rooms: LoadedRooms | undefined;

	#ui: Context | undefined;
	#life = new AbortController();
	#rankings: Promise<Loaded> | undefined;
	#arrivingRooms: Promise<void> | undefined;

	constructor(signal: AbortSignal) {
		signal.addEventListener("abort", () => this.#life.abort());
	}

	setServer(address: string): void {
		if (address === this.address) return;
		this.#ui?.engine.tell.leaveRoom();
		this.address = address;
		this.#life.abort();
		this.#life = new AbortController();
		this.#rankings = this.#arrivingRooms = this.rooms = undefined;
		this.#ui?.dialogs.refresh();
		if (this.#ui) this.begin(this.#ui);
	}

	/** Goes on with the scores that an earlier visit could not send. */
	begin(ui: Context): void {
		this.#ui = ui;
		if (this.address && new Store("localStorage", this.storage).get(`unsent:${this.address}`)) this.quietly();
	}

	show(hud: Hud): void {
		if (this.address && hud.played && hud.drops === dropsBeforeLoading) this.quietly();
		if (hud.room && !this.address) this.#ui?.engine.tell.leaveRoom();
		else if (hud.room) this.#loadRooms();
		this.rooms?.show(hud);
	}

	askForCode(): void {
		this.#loadRooms()?.then(() => this.rooms?.askForCode());
	}

	#loadRooms(): Promise<void> | undefined {
		const [ui, address, { signal }] = [this.#ui, this.address, this.#life];
		if (!ui) return undefined;
		this.#arrivingRooms ??= Promise.all([onUse(ui, import("./room/index")), loadVersus(ui)]).then(
			([{ Rooms }]) => {
				if (signal.aborted) return;
				this.rooms = new Rooms(ui, address, signal);
				this.rooms.show(ui.engine.hud);
			},
			(error: Error) => {
				this.#arrivingRooms = undefined;
				ui.engine.tell.leaveRoom();
				ui.report(error);
			},
		);
		return this.#arrivingRooms;
	}

	exportWithEntries(exported: string, save: (text: string) => void): void {
		const adding = this.#load()?.then((rankings) => rankings.addEntries(exported));
		if (!adding) save(exported);
		adding?.then(save, (error: Error) => {
			save(exported);
			this.#ui?.report(error);
		});
	}

	async importWithEntries(file: Blob): Promise<void> {
		const keepEntries = await (await this.#load())?.readEntries(file);
		await this.#ui?.engine.importFile(file);
		await keepEntries?.();
	}

	use(job: (rankings: Loaded) => unknown): void {
		this.#load()?.then(job).catch(this.#ui?.report);
	}

	quietly(job?: (rankings: Loaded) => unknown): void {
		this.#load()?.then(job, () => undefined);
	}

	#load(): Promise<Loaded> | undefined {
		const [ui, address, storage, { signal }] = [this.#ui, this.address, this.storage, this.#life];
		if (!ui || !address) return undefined;
		this.#rankings ??= onUse(ui, import("./rankings")).then(
			({ Rankings }) => new Rankings(ui, address, storage, signal),
			(error: Error) => {
				this.#rankings = undefined;
				throw error;
			},
		);
		return this.#rankings;
	}
}

/** The menu's way to the rankings. */
export function rankingsButton({ engine, online, text }: Context): Child {
	const any = online.address && engine.ask.rankings(text.code).length > 0;
	return any && textButton("rankings", "podium", text.say("rankings"), () => online.use((r) => r.open()));
}

/** Offers to send the score. Until the player presses a button, nothing is asked of the server. */
export const offerRankings: ResultAddition = (ui, parts) => {
	const { engine, online, text } = ui;
	const ranking = online.address && engine.ask.rankings(text.code).find(({ current }) => current);
	if (!ranking) return;
	if (!ranking.sendable) {
		parts.offers.push(rankingsButton(ui));
		return;
	}
	const game = { board: ranking.board, record: engine.ask.record(), score: engine.hud.score };
	const send = textButton("send-score", "share", text.say("sendScore"), () =>
		online.use((r) => r.offer(game)),
	);
	const look = iconButton("rankings", "podium", text.say("rankings"), () => online.use((r) => r.open()));
	parts.offers.push(h("div", { class: "row" }, send, look));
	online.quietly((r) => r.showProgress(game, send, look));
};

export const roomResult: ResultAddition = (ui, parts) => ui.online.rooms?.amendResult(parts);
