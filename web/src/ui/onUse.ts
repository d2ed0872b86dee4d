/**
 * What a first game does not need is fetched when it is used, by `onUse(ui, import("./file"))`.
 * Each such file is bundled by itself, with its own copy of all that it imports.
 */

import { EngineError } from "../engine/types";
import { adoptStyles } from "../styles/adopt";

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
