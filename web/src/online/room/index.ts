/** Versus over the network, as one element shows it. The module decides all. This file, with all that it imports, loads on use. */

import type { Hud } from "../../engine/types";
import type { ResultParts } from "../../ui/cards/resultParts";
import type { Context } from "../../ui/context";
import { whenChanged } from "../../ui/dom";
import type { LoadedRooms } from "../server";
import { Banner } from "./banner";
import { closedCard, joinCard, lobbyCard } from "./cards";
import { amendResult } from "./result";
import { Socket } from "./socket";

export { default as styles } from "./room.css";

export class Rooms implements LoadedRooms {
	readonly #ui: Context;
	readonly #address: string;
	readonly #signal: AbortSignal;
	readonly #banner: Banner;
	#socket: Socket | undefined;

	constructor(ui: Context, address: string, signal: AbortSignal) {
		this.#ui = ui;
		this.#address = address;
		this.#signal = signal;
		this.#banner = new Banner(ui, signal, () => this.#openLobby());
		signal.addEventListener("abort", () => this.#socket?.close());
	}

	askForCode(): void {
		this.#ui.dialogs.open(joinCard(this.#ui));
	}

	send(message: string): void {
		this.#socket?.send(message);
	}

	show({ room }: Hud): void {
		if (this.#signal.aborted) return;
		// The module's last words to a room come after the HUD that no longer has it.
		queueMicrotask(() => this.#followVisit(room && !room.refusal ? `${room.code} ${room.visit}` : ""));
		this.#followStage(room ? `${room.visit} ${room.stage}` : "");
		this.#followNews(JSON.stringify(room));
		this.#banner.show();
	}

	amendResult(parts: Pick<ResultParts, "notes" | "primary">): void {
		amendResult(this.#ui, parts);
	}

	#followVisit = whenChanged((visit: string): void => {
		const { tell } = this.#ui.engine;
		const [code] = visit.split(" ");
		this.#socket?.close();
		this.#socket = code && !this.#signal.aborted ? new Socket(this.#address, code, tell) : undefined;
	});

	/** A match that starts takes every card away, since it waits for nobody. */
	#followStage = whenChanged((_: string): void => {
		const ui = this.#ui;
		const stage = ui.engine.hud.room?.stage;
		if ((stage && stage !== "over") || ui.dialogs.shown?.startsWith("room-")) ui.dialogs.close();
		if (stage === "lobby") this.#openLobby();
		else if (stage === "closed") ui.dialogs.open(() => closedCard(ui));
	});

	#followNews = whenChanged((_: string): void => {
		const { dialogs } = this.#ui;
		if (dialogs.shown === "room-lobby" || dialogs.shown === "result") dialogs.refresh();
	});

	#openLobby(): void {
		this.#ui.dialogs.open(() => lobbyCard(this.#ui));
	}
}
