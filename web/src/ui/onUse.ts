/**
 * What a first game does not need is fetched when it is used, by `onUse(ui, import("./file"))`.
 * Each such file is bundled by itself, with its own copy of all that it imports.
 */

import { EngineError } from "../engine/types";
import { adoptStyles } from "../styles/adopt";
import type { Context } from "./context";
import type { Card } from "./dialogStack";

/** Waits for a file and adopts the `styles` that it exports, if any. */
export async function onUse<File extends object>(
	ui: { readonly canvas: HTMLCanvasElement },
	arriving: Promise<File>,
): Promise<File> {
	const file = await arriving.catch((cause: Error) => {
		throw new EngineError("download-failed", cause.message);
	});
	const shadow = ui.canvas.getRootNode() as ShadowRoot;
	if ("styles" in file && shadow.host) adoptStyles(shadow, file.styles as string);
	return file;
}

/** Opens a card once its file has come, unless the player has cancelled, gone on or pressed twice meanwhile. */
export function openOnArrival<T>(ui: Context, arriving: Promise<T>, card: (arrived: T) => () => Card): void {
	const { dialogs, notices, text } = ui;
	const from = dialogs.shown;
	let cancel = (): void => undefined;
	const waiting = new Promise<T | undefined>((resolve, reject) => {
		cancel = (): void => resolve(undefined);
		arriving.then(resolve, reject);
	});
	notices
		.during(text.say("loading"), waiting, text.say("cancel"), cancel)
		.then((arrived) => arrived && dialogs.shown === from && dialogs.open(card(arrived)), ui.report);
}
