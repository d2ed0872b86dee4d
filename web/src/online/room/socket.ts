/** Carries a room's messages, which the module writes and reads, and dials again whenever the connection is lost. */

import type { Engine } from "../../engine/types";
import { Timer } from "../../ui/dom";

/** A room says something every two seconds, so a connection that is silent for this long is dead. */
const silenceMillis = 5000;
/** While a match is on, each second without a connection is taken from the player. */
const [redialMillis, slowestRedialMillis, quickRedials] = [400, 5000, 75];

export class Socket {
	readonly #url: URL;
	readonly #tell: Engine["tell"];
	readonly #life = new AbortController();
	readonly #timer = new Timer(this.#life.signal);
	#socket: WebSocket | undefined;
	#failures = 0;

	constructor(server: string, code: string, tell: Engine["tell"]) {
		this.#url = new URL(`api/rooms/${code}`, server);
		this.#url.protocol = this.#url.protocol.replace("http", "ws");
		this.#tell = tell;
		const { signal } = this.#life;
		// A connection may outlive the network that it was made on, and a page that is kept for Back must not hold a seat.
		for (const type of ["online", "offline", "pagehide"])
			window.addEventListener(type, () => this.#lose(), { signal });
		this.#dial();
	}

	send(message: string): void {
		if (this.#socket?.readyState !== WebSocket.OPEN) return;
		this.#socket.send(Uint8Array.from(atob(message), (byte) => byte.charCodeAt(0)));
	}

	/** What has been sent still goes. */
	close(): void {
		this.#life.abort();
		this.#hangUp();
	}

	#dial(): void {
		let socket: WebSocket;
		try {
			socket = new WebSocket(this.#url);
		} catch {
			// A page on HTTPS may not dial a server that is not. The player is told that it does not answer.
			return;
		}
		this.#socket = socket;
		socket.binaryType = "arraybuffer";
		socket.onopen = (): void => this.#tell.setConnected(true);
		socket.onclose = (): void => this.#lose();
		socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
			this.#failures = 0;
			this.#timer.start(silenceMillis, () => this.#lose());
			this.#tell.hearRoom(
				btoa(Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte)).join("")),
			);
		};
		this.#timer.start(silenceMillis, () => this.#lose());
	}

	#lose(): void {
		this.#hangUp();
		this.#timer.start(this.#failures++ < quickRedials ? redialMillis : slowestRedialMillis, () =>
			this.#dial(),
		);
		this.#tell.setConnected(false);
	}

	#hangUp(): void {
		const socket = this.#socket;
		this.#socket = undefined;
		if (!socket) return;
		socket.onopen = socket.onclose = socket.onmessage = null;
		socket.close();
	}
}
