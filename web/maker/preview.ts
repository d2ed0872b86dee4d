/** The game beside the form, which wears the draft. */

import { whenChanged } from "../src/ui/dom";
import type { Work } from "./draft";
import { byId } from "./page";

/** How long the typing must pause before the game follows, in ms. */
const pause = 300;

export function showPreview(work: Work): void {
	const game = byId<HTMLElement>("game");
	const wearer = (attribute: string): ((json: string) => void) =>
		whenChanged((json: string) => {
			if (json)
				game.setAttribute(attribute, URL.createObjectURL(new Blob([json], { type: "application/json" })));
			else game.removeAttribute(attribute);
		});
	const [wearSkin, wearScene] = [wearer("skin"), wearer("scene")];
	let timer: number | undefined;
	work.watch(() => {
		byId("tab").textContent = work.skin.title?.trim() || "Your game";
		clearTimeout(timer);
		timer = setTimeout(async () => {
			await work.intake; // the game repaints all its pieces for each change
			wearSkin(
				JSON.stringify(work.skin, (_, value) => (typeof value === "string" ? work.url(value) : value)),
			);
			wearScene(work.draft.scene);
		}, pause);
	});
}
