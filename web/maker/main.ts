// The maker: a form that makes a skinned site, with the game running beside it.

import { wordmark } from "../src/ui/lettering";
import { ask } from "./ask";
import { emptyDraft } from "./draft";
import { takeFiles } from "./intake";
import { keptWork } from "./keep";
import { showLook } from "./look";
import { byId, say } from "./page";
import { showPieces } from "./pieces";
import { showPreview } from "./preview";
import { showPublishing } from "./publish";

async function start(): Promise<void> {
	byId("loading").textContent = "Loading the maker…";
	byId("brand").append(wordmark());
	const asked = ask("limits", {});
	const work = await keptWork();
	showPreview(work);
	const limits = await asked;
	showPieces(work, limits);
	takeFiles(work, limits);
	showLook(work, limits);
	showPublishing(work);
	byId("clear").addEventListener("click", () => say("Everything is cleared.", work.replace(emptyDraft())));
	byId("loading").remove();
	for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
}

start().catch((error: Error) => {
	byId("loading").textContent = `The maker could not start: ${error.message}`;
});
