import { type Context, modeOf } from "../context";
import { download, textButton } from "../controls";
import { dailyText } from "../daily";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { poster, posterWidth } from "../shareImage";

export function shareCard(ui: Context): Card {
	const { engine, text, notices } = ui;
	// The link holds the whole of a replay, so the picture and the score must be its last.
	if (engine.hud.replay) engine.ask.seek(engine.hud.replay.steps);
	const { hud } = engine;
	const link = modeOf(engine)?.replay ? engine.link() : undefined;
	const daily = hud.date !== null && !hud.replay?.theirs && dailyText(ui);
	// At the size that it has on screen the board costs one frame; any other has all its art painted again.
	const pixels = ui.canvas.width;
	const picture = hud.contextLost ? undefined : poster(ui, pixels);
	const file = (): Promise<File> =>
		new Promise((resolve) => {
			const kept = picture && pixels >= posterWidth ? picture : poster(ui, posterWidth);
			kept.toBlob((blob) =>
				resolve(
					new File(blob ? [blob] : [], text.fileName(`${hud.mode}-${hud.score}`, "png"), {
						type: "image/png",
					}),
				),
			);
		});
	const field = h("input", {
		id: "link",
		"data-action": "link",
		readonly: true,
		value: link,
		"aria-label": text.say("link"),
	});
	field.addEventListener("focus", () => field.select());

	const copy = async (words: string): Promise<void> => {
		try {
			await navigator.clipboard.writeText(words);
			notices.confirm(text.say("copied"));
		} catch {
			// Plain HTTP and most frames have no clipboard.
			field.value = words.replaceAll("\n", " ");
			field.focus();
			notices.confirm(text.say("copyByHand"));
		}
	};
	const send = async (): Promise<void> => {
		const words = { text: text.say("boast", hud.score), url: link };
		const all = { ...words, files: [await file()] };
		await navigator.share(navigator.canShare(all) ? all : words).catch((error: Error) => {
			if (error.name !== "AbortError") copy(link ?? words.text);
		});
	};
	return {
		name: "share",
		mascot: ui.pieces.mascot(5),
		title: text.say("share"),
		body: [
			h("div", { class: "half poster", role: "img", "aria-label": text.say("picture") }, picture),
			h(
				"div",
				{ class: "half" },
				link && field,
				link && textButton("copy-link", "link", text.say("copyLink"), () => copy(link), "primary"),
				h(
					"div",
					{ class: "row tiles" },
					picture && "share" in navigator && textButton("send", "share", text.say("send"), send, "tile"),
					picture &&
						textButton(
							"save-picture",
							"save",
							text.say("savePicture"),
							async () => download(await file()),
							"tile",
						),
					daily && textButton("copy-text", "text", text.say("copyText"), () => copy(daily), "tile"),
				),
			),
		],
	};
}
