import { moduleURL } from "accrete:build";

/** A fragment that is a link. On a host's page any other is the host's own. */
const linkShape = /^#r(oom)?(=|%3d)/i;
/** On a page that is only the game, a fragment this long is a mangled link, and not the `#_=_` that a redirect leaves. */
const mangledLength = 40;

export function isInvitation(link: string): boolean {
	return /^#room/i.test(link);
}

/** Where shared links lead, and the one in the page's own fragment. */
export class Links {
	#page: string | undefined;
	#standalone: boolean;
	#isOurs: () => boolean;
	#signal: AbortSignal;
	/** The link as it came, since a host's script may rewrite the fragment while the game loads. */
	#arrived: string | undefined;

	constructor(standalone: boolean, isOurs: () => boolean, signal: AbortSignal) {
		this.#standalone = standalone;
		this.#isOurs = isOurs;
		this.#signal = signal;
	}

	/** The page that links open. */
	get page(): string {
		return this.#page ?? new URL("index.html", moduleURL).href;
	}

	setPage(address: string | undefined): void {
		this.#page = address;
	}

	to(record: string): string {
		return `${this.page}#r=${record}`;
	}

	/** The page beside the script may name no server, so a host that has no page for links invites to the server's own. */
	toRoom(code: string, server: string): string {
		return `${this.#page ?? (this.#standalone ? this.page : server)}#room=${code}`;
	}

	/** Tells of the link that the page was opened with, and of each later one. */
	watch(arrive: () => void): void {
		const look = (): void => {
			if (this.#signal.aborted || !this.#inAddress) return;
			this.#arrived = location.hash;
			arrive();
		};
		window.addEventListener("hashchange", look, { signal: this.#signal });
		// The script that adds the element may still be setting its attributes.
		queueMicrotask(look);
	}

	/** The link that has arrived, once. */
	take(): string | undefined {
		const link = this.#arrived;
		this.#arrived = undefined;
		return link;
	}

	/** Whether the link in the address has led to the game on the board. */
	get followed(): boolean {
		return history.state?.accreteFollowed === true;
	}

	/** The history's state may hold a host's router's too. */
	markFollowed(): void {
		if (this.#inAddress) history.replaceState({ ...history.state, accreteFollowed: true }, "");
	}

	/** A link that the player has left behind goes, or every reload would offer it again. */
	forget(): void {
		if (!this.#inAddress) return;
		history.replaceState({ ...history.state, accreteFollowed: false }, "", location.href.split("#")[0]);
	}

	get #inAddress(): boolean {
		const { hash } = location;
		return (linkShape.test(hash) || (this.#standalone && hash.length >= mangledLength)) && this.#isOurs();
	}
}
