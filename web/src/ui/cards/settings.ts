import type { Context } from "../context";
import { button, download, slider, textButton } from "../controls";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { type IconName, icon } from "../icons";
import type { Chosen } from "../preferences";
import { languages, type Phrase } from "../text";

export function settingsCard(ui: Context): Card {
	const { text, preferences } = ui;
	const { host } = preferences;
	const option = <T>(value: T, phrase: Phrase): Option<T> => ({ value, label: text.say(phrase) });
	const auto = option("auto", "auto");
	const tongues = Object.entries(languages).map(([code, { name }]) => ({
		value: code,
		label: name,
		lang: code,
	}));
	return {
		name: "settings",
		mascot: ui.pieces.mascot(7),
		title: text.say("settings"),
		followsStorage: true,
		body: [
			h(
				"div",
				{ class: "half" },
				volume(ui, "soundVolume", "sound"),
				volume(ui, "musicVolume", "music"),
				"vibrate" in navigator && choice(ui, "vibration", [option(true, "on"), option(false, "off")]),
				!ui.preferences.themeIsFixed &&
					choice(ui, "theme", [auto, option("light", "light"), option("dark", "dark")]),
			),
			h(
				"div",
				{ class: "half" },
				choice(ui, "motion", [auto, option("full", "full"), option("reduced", "reduced")]),
				!host.language && choice(ui, "language", [auto, ...tongues]),
				transfer(ui),
			),
		],
	};
}

interface Option<T> {
	value: T;
	label: string;
	lang?: string;
}

function choice<K extends keyof Chosen & Phrase>(
	{ text, preferences, dialogs }: Context,
	name: K,
	options: Option<Chosen[K]>[],
): HTMLElement {
	const buttons = options.map(({ value, label, lang }) => {
		const choose = (): void => {
			preferences.choose({ [name]: value });
			dialogs.refresh();
		};
		return button(
			`${name}-${value}`,
			{ lang, "aria-pressed": String(preferences.chosen[name] === value) },
			choose,
			h("span", {}, label),
		);
	});
	return h(
		"div",
		{ class: `setting ${name}`, role: "group", "aria-label": text.say(name) },
		h("span", {}, text.say(name)),
		h("div", { class: "choice" }, ...buttons),
	);
}

function volume(
	{ text, preferences, sound }: Context,
	name: "soundVolume" | "musicVolume",
	label: Phrase & IconName,
): HTMLElement {
	const control = slider({ "data-action": name, step: 5 }, (value) => preferences.choose({ [name]: value }));
	control.show(preferences.chosen[name], 100);
	if (name === "soundVolume") control.element.addEventListener("change", () => sound.sample());
	return h("label", { class: "setting" }, h("span", {}, icon(label), text.say(label)), control.element);
}

/** Everything of the player's, to and from a file. */
function transfer(ui: Context): HTMLElement {
	const { engine, online, text, notices, dialogs } = ui;
	const picker = h("input", { id: "import", type: "file", accept: ".json,application/json", hidden: true });
	picker.addEventListener("change", async () => {
		const [file] = picker.files ?? [];
		if (!file) return;
		try {
			await online.importWithEntries(file);
			notices.confirm(ui.text.say("imported"));
		} catch (error) {
			ui.report(error as Error);
		}
		dialogs.refresh();
	});
	const save = (): void =>
		online.exportWithEntries(engine.ask.exportFile(), (exported) =>
			download(new File([exported], text.fileName("", "json"), { type: "application/json" })),
		);
	return h(
		"div",
		{ class: "row", role: "group", "aria-label": text.say("myGames") },
		textButton("export", "save", text.say("export"), save),
		textButton("import", "share", text.say("import"), () => picker.click()),
		picker,
	);
}
