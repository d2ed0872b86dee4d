/** The link in the fragment of a page that is only the game. */

/** A fragment that is a link, even a mangled one, and not an anchor or the `#_=_` that a redirect leaves. */
const linkShape = /^#r(=|%3d)|.{40}/i;

export function linkInAddress(): string | undefined {
	return linkShape.test(location.hash) ? location.href : undefined;
}

/** Notes, for as long as the address stays, that the link has led to the game on the board. */
export function markLinkFollowed(): void {
	if (linkInAddress()) history.replaceState("followed", "");
}

export function wasLinkFollowed(): boolean {
	return history.state === "followed";
}

/** A link that the player has left behind goes, or every reload would offer it again. */
export function forgetLink(): void {
	if (linkInAddress()) history.replaceState(null, "", location.href.split("#")[0]);
}
