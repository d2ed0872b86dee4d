/** What the splash shows of a skin while the module, which checks the file, is still on its way. */

import { fetchFile } from "../engine/fetch";
import type { SkinText } from "./files";
import { decodePicture } from "./picture";
import { defaultSkin, type Skin } from "./skin";

/** A skin of which nothing is known yet. It has neither our name nor our colours. */
export const unread: Skin = { ...defaultSkin, branded: true, palettes: [{}, {}] };

/** A larger logo would compete with the module's download, and waits for it. */
const smallLogo = { kind: "picture", side: 512, maxBytes: 1 << 20, maxPixels: 4e6 };

/** Shows the title and the colours, and then the logo. */
export async function glance(
	{ text, base }: SkinText,
	signal: AbortSignal,
	show: (skin: Skin) => void,
): Promise<void> {
	const { title, logo, colors } = JSON.parse(text);
	const palette = { accent: hexColor(colors?.accent), background: hexColor(colors?.background) };
	const skin = { ...unread, title: typeof title === "string" ? title : "", palettes: [palette, palette] };
	show(skin);
	if (typeof logo !== "string" || !logo) return;
	const file = await fetchFile(new URL(logo, base).href, smallLogo.maxBytes, signal);
	show({ ...skin, pictures: new Map([["logo", await decodePicture(file, smallLogo, smallLogo.maxPixels)]]) });
}

function hexColor(value: unknown): string {
	return typeof value === "string" && /^#([0-9a-f]{3}){1,2}$/i.test(value) ? value : "";
}
