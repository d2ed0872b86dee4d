import { type Context, modeOf } from "../context";
import { download, textButton } from "../controls";
import { boardText } from "../dailyText";
import type { Card } from "../dialogStack";
import { h } from "../dom";
import { levelName } from "../level";
import { linkField, openSheet } from "../sending";
import { poster, posterWidth } from "../shareImage";

export function shareCard(ui: Context): Card {
	const { engine, text, links } = ui;
	const { hud } = engine;
	const game = engine.ask.summary();
	const link = modeOf(engine)?.replay ? links.to(engine.ask.record()) : undefined;
	const { date } = hud;
	const daily = date !== null && !game.theirs;
	// At the size that it has on screen the board costs one frame; any other has all its art painted again.
	const pixels = ui.canvas.width;
	const picture = hud.contextLost ? undefined : poster(ui, pixels);
	const file = (): Promise<File> =>
		new Promise((resolve) => {
			const kept = picture && pixels >= posterWidth ? picture : poster(ui, posterWidth);
			kept.toBlob((blob) =>
				resolve(
					new File(blob ? [blob] : [], text.fileName(`${hud.mode}-${game.score}`, "png"), {
						type: "image/png",
					}),
				),
			);
		});
	const { field, copy } = linkField(ui, link ?? links.page);
	// An app that is handed several things may keep any one of them, so each button hands over one.
	const words = [
		hud.level && hud.standing.won && !game.theirs
			? text.say("boastSolved", levelName(text, hud.level), hud.drops)
			: hud.versus
				? text.say("boastMatch")
				: text.say(game.theirs ? "boastTheirs" : game.over ? "boast" : "boastSoFar", game.score),
		game.assisted && `(${text.say("assistedMark")})`,
		link ?? links.page,
	]
		.filter(Boolean)
		.join(" ");
	const send = (): Promise<void> => openSheet({ text: words }, () => copy(words));
	const sendPicture = async (): Promise<void> => {
		const image = await file();
		await openSheet({ files: [image] }, () => download(image));
	};
	const sendsPictures = navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });
	return {
		name: "share",
		mascot: ui.pieces.mascot(5),
		title: text.say("share"),
		body: [
			h("div", { class: "half poster", role: "img", "aria-label": text.say("picture") }, picture),
			h(
				"div",
				{ class: "half" },
				field,
				daily &&
					textButton("copy-text", "text", text.say("copyResult"), () => copy(boardText(ui, date)), "primary"),
				link &&
					textButton(
						"copy-link",
						"link",
						text.say(game.over && !hud.versus ? "copyLink" : "copyPlainLink"),
						() => copy(link),
						daily ? "" : "primary",
					),
				h(
					"div",
					{ class: "row tiles" },
					"share" in navigator && textButton("send", "share", text.say("send"), send, "tile"),
					picture &&
						sendsPictures &&
						textButton("send-picture", "picture", text.say("sendPicture"), sendPicture, "tile"),
					picture &&
						textButton(
							"save-picture",
							"save",
							text.say("savePicture"),
							async () => download(await file()),
							"tile",
						),
				),
			),
		],
	};
}
