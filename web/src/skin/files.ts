/** Fetches a skin file, and the pictures and sounds that it names. */

import { fetchFile } from "../engine/fetch";
import type { Commands, SkinFile, SkinInfo } from "../engine/messages";
import { readText } from "../engine/text";
import { decodePicture, Undecodable } from "./picture";

/** As skin.MaxSkinBytes. */
const maxSkinBytes = 1 << 20;

export interface SkinText {
	text: string;
	/** What its paths are relative to. */
	base: string;
}

export async function fetchSkin(address: string, signal: AbortSignal): Promise<SkinText> {
	const { blob, url } = await fetchFile(address, maxSkinBytes, signal);
	// A blob: or data: URL has no folder.
	return { text: await readText(blob), base: /^(blob|data):/.test(url) ? document.baseURI : url };
}

export type Decoded = HTMLCanvasElement | AudioBuffer;

export async function fetchDecoded(
	url: string,
	file: SkinFile,
	limits: SkinInfo,
	ask: Commands,
	signal: AbortSignal,
): Promise<Decoded> {
	const fetched = await fetchFile(url, limits.maxFileBytes, signal);
	if (file.kind === "sound") return decodeSound(fetched.blob);
	try {
		return await decodePicture(fetched, file, limits.maxPixels);
	} catch (error) {
		const known = error instanceof Undecodable && ask.whyUnreadable(await fetched.blob.slice(0, 16).text());
		throw known ? new Error(known) : error;
	}
}

/** An offline context decodes before the player has touched the game. */
async function decodeSound(blob: Blob): Promise<AudioBuffer> {
	try {
		return await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await blob.arrayBuffer());
	} catch {
		throw new Error("it is not a sound that this browser can play; save it as MP3 or WAV");
	}
}

/** Names a file of a skin in an error. */
export function describe(place: string, url: string): string {
	return `skin ${place && `${place} `}${url.slice(0, 200)}`;
}
