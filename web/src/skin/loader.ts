import type { SkinInfo } from "../engine/messages";
import { EngineError, type Module } from "../engine/types";
import { Timer } from "../ui/dom";
import { type Decoded, describe, fetchDecoded, fetchSkin, type SkinText } from "./files";
import { colorProbe, readColors } from "./hostColors";
import { defaultSkin, type Skin } from "./skin";
import { glance, unread } from "./splash";

/** How long a skin's files are waited for. The game then goes on with what has come, and takes the rest later. */
const patienceMillis = 6000;

interface Listeners {
	show(skin: Skin): void;
	report(error: EngineError): void;
}

/** A skin that the module has read, and as many of its files as have come. */
interface Loaded extends Omit<Skin, "palettes"> {
	text: string;
}

/** Follows the `skin` attribute and the host's colours, and hands the result to the module and the screen. */
export class SkinLoader {
	readonly probe = colorProbe(() => this.followColors());

	readonly #signal: AbortSignal;
	readonly #listeners: Listeners;
	#address = "";
	/** The skin file at that address, once it has been asked for. */
	#text: Promise<SkinText> | undefined;
	#module: Module | undefined;
	#loaded: Loaded = { ...defaultSkin, text: "{}" };
	#colors = "";
	/** The files of the last skin, so that a change of its title or colours decodes nothing again. */
	#files = new Map<string, Promise<Decoded>>();

	constructor(signal: AbortSignal, listeners: Listeners) {
		this.#signal = signal;
		this.#listeners = listeners;
	}

	setAddress(address: string): void {
		if (address === this.#address) return;
		this.#address = address;
		this.#text = undefined;
		if (this.#module) this.#load(this.#module);
		else this.#listeners.show(address ? unread : defaultSkin);
	}

	/** Fetches the skin file beside the module, for the splash. */
	preview(): void {
		const text = this.#fetch();
		const show = (skin: Skin): void => {
			if (!this.#module && text === this.#text) this.#listeners.show(skin);
		};
		const { accent, background, panel } = readColors(this.probe);
		// Whatever is wrong is reported when the module reads the skin.
		if (this.#address) text.then((file) => glance(file, this.#signal, show)).catch(() => undefined);
		else if (accent || background || panel) show({ ...defaultSkin, palettes: unread.palettes });
	}

	/** Settles when the game has its skin, or has waited long enough. */
	start(module: Module): Promise<void> {
		this.#module = module;
		return this.#load(module);
	}

	followColors(): void {
		if (this.#colors && this.#colors !== JSON.stringify(readColors(this.probe))) this.#apply(this.#loaded);
	}

	#fetch(): Promise<SkinText> {
		this.#text ??= this.#address
			? fetchSkin(this.#address, this.#signal)
			: Promise.resolve({ text: "{}", base: "" });
		return this.#text;
	}

	async #load(module: Module): Promise<void> {
		const [address, text] = [this.#address, this.#fetch()];
		const isCurrent = (): boolean => text === this.#text && module.running;
		let loaded = this.#loaded;
		let late = false;
		const apply = (): void => {
			if (isCurrent()) this.#apply(loaded);
		};
		const report = (error: EngineError): void => {
			if (isCurrent()) this.#listeners.report(error);
		};
		const arrival = text
			.then((file) => {
				if (!isCurrent()) return;
				const [skin, pictures] = this.#fetchFiles(module, file, report, () => late && apply());
				loaded = skin;
				if (late) apply();
				return pictures;
			})
			.catch((error: Error) =>
				report(new EngineError("bad-skin", `${describe("", address)}: ${error.message}`)),
			);
		const patience = new Timer(this.#signal);
		await Promise.race([arrival, new Promise<void>((resolve) => patience.start(patienceMillis, resolve))]);
		patience.stop();
		late = true;
		apply();
	}

	/** Returns the skin, whose maps fill as its files arrive, and a promise of all its pictures. */
	#fetchFiles(
		module: Module,
		{ text, base }: SkinText,
		report: (error: EngineError) => void,
		onPicture: () => void,
	): [Loaded, Promise<unknown>] {
		const info: SkinInfo = module.ask.readSkin(text);
		const [pictures, sounds] = [new Map<string, HTMLCanvasElement>(), new Map<string, AudioBuffer>()];
		const [earlier, files] = [this.#files, new Map<string, Promise<Decoded>>()];
		this.#files = files;
		let music = "";
		const arrivals = info.files.map(async (file) => {
			let url = file.href;
			try {
				url = new URL(file.href, base).href;
				// Music is streamed, and only if the player wants it.
				if (file.place === "music") music = url;
				else {
					const key = [file.kind, file.side, url].join();
					const arrival =
						files.get(key) ?? earlier.get(key) ?? fetchDecoded(url, file, info, module.ask, this.#signal);
					files.set(key, arrival);
					arrival.catch(() => files.delete(key));
					const decoded = await arrival;
					if (decoded instanceof AudioBuffer) sounds.set(file.place, decoded);
					else {
						pictures.set(file.place, decoded);
						onPicture();
					}
				}
			} catch (error) {
				report(new EngineError("bad-skin-file", `${describe(file.place, url)}: ${(error as Error).message}`));
			}
		});
		const { title, names, branded } = info;
		return [
			{ text, title, names, branded, pictures, sounds, music },
			Promise.all(arrivals.filter((_, i) => info.files[i]?.kind !== "sound")),
		];
	}

	#apply(loaded: Loaded): void {
		const module = this.#module;
		if (!module?.running) return;
		const colors = readColors(this.probe);
		this.#loaded = loaded;
		this.#colors = JSON.stringify(colors);
		module.pictures.clear();
		for (const [place, canvas] of loaded.pictures) module.pictures.set(place, canvas);
		const sizes = [...loaded.pictures].map(([place, { width, height }]) => ({ place, width, height }));
		this.#listeners.show({ ...loaded, palettes: module.ask.setSkin(loaded.text, sizes, colors) });
	}
}
