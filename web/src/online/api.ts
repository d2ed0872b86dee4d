/** The server's API, as docs/api.md gives it. */

export type Period = "day" | "week" | "all";

export interface Listed {
	id: string;
	/** Null beyond 10,000. */
	rank: number | null;
	name: string;
	score: number;
	at: string;
}

export interface Receipt extends Listed {
	board: string;
	claim: string;
}

export interface List {
	scores: Listed[];
	until?: string;
	closed?: boolean;
}

/** The server's no, which asking again would not change. Any other error may pass. */
export class Refusal extends Error {
	readonly code: string;

	constructor(code: string, message: string) {
		super(message);
		this.code = code;
	}
}

export const isGone = (error: unknown): boolean => error instanceof Refusal && error.code === "not-found";

/** How long a request may take, in ms. A busy server answers within it. */
export const patience = 25_000;

export class Api {
	#address: string;

	constructor(address: string) {
		this.#address = address;
	}

	send(name: string, player: string, record: string): Promise<Receipt> {
		return this.#ask("POST", "", { name, player, record });
	}

	list(board: string, period: Period, limit: number, around = ""): Promise<List> {
		return this.#ask("GET", `?${new URLSearchParams({ board, period, limit: String(limit), around })}`);
	}

	async record(id: string): Promise<string> {
		return (await this.#ask<{ record: string }>("GET", `/${encodeURIComponent(id)}`)).record;
	}

	remove(id: string, player: string): Promise<void> {
		return this.#ask("DELETE", `/${encodeURIComponent(id)}`, { player });
	}

	async #ask<T>(method: string, path: string, body?: object): Promise<T> {
		const response = await fetch(`${this.#address}api/scores${path}`, {
			method,
			body: body && JSON.stringify(body),
			headers: body && { "Content-Type": "application/json" },
			referrerPolicy: "no-referrer",
			signal: AbortSignal.timeout(patience),
		});
		// A proxy's or a captive portal's page is not JSON, and so is no refusal.
		const answer = response.status === 204 ? undefined : await response.json();
		if (response.ok) return answer as T;
		const { code, message } = answer as { code?: string; message?: string };
		const final = code && response.status < 500 && response.status !== 429;
		throw final ? new Refusal(code, String(message)) : new Error(message);
	}
}
