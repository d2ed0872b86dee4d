import type { Palette } from "../engine/messages";

/** A skin as the menus and the sound need it. What it lacks stays ours. A new object comes with each change. */
export interface Skin {
	readonly title: string;
	readonly names: readonly string[];
	/** It has a name or pieces of its own, so nothing speaks of ours. */
	readonly branded: boolean;
	/** Each of these maps goes by a file's place in the skin file, such as "tiers[2].image". */
	readonly pictures: ReadonlyMap<string, HTMLCanvasElement>;
	readonly sounds: ReadonlyMap<string, AudioBuffer>;
	/** The address of its music, or "". */
	readonly music: string;
	/** The light one and the dark one, or none. Before the module has derived them they may lack colours. */
	readonly palettes: readonly Partial<Palette>[];
}

export const defaultSkin: Skin = {
	title: "",
	names: [],
	branded: false,
	pictures: new Map(),
	sounds: new Map(),
	music: "",
	palettes: [],
};

export function hasPicture(skin: Skin, tier: number): boolean {
	return skin.pictures.has(`tiers[${tier}].image`);
}
