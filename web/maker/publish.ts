/** The download, and the lines that embed it. */

import { h, set, whenChanged } from "../src/ui/dom";
import { ask } from "./ask";
import type { Work } from "./draft";
import { byId, complain, hush, say, showValue } from "./page";

async function fetchGame(): Promise<Blob> {
	const response = await fetch(document.body.dataset.game as string);
	if (!response.ok) throw new Error(`the game's files did not load (${response.status}); reload the page`);
	return response.blob();
}

/** A name that every system takes for a file. */
function zipName(title = ""): string {
	const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["my"];
	return `${words.join("-")}-site.zip`;
}

async function download(work: Work): Promise<void> {
	await work.intake;
	say("Making your site…");
	const { scene, address } = work.draft;
	const { skin } = work;
	const files = work.filesIn(skin).set("", await fetchGame());
	const made = await ask("make", { skin, scene, address: address.trim() }, files);
	const zip = new Blob([made.files.get("site.zip") as Blob], { type: "application/zip" });
	const name = zipName(skin.title);
	h("a", { href: URL.createObjectURL(zip), download: name }).click();
	say(`Your site is in ${name}.`);
}

function showLines(work: Work): void {
	const [address, lines] = [byId("address"), byId<HTMLElement>("lines")];
	const complainOfAddress = (problem: string): void => {
		byId("address-problem").textContent = problem;
		set(address, { "aria-invalid": Boolean(problem) });
	};
	const update = whenChanged((input: string) => {
		ask("embed", JSON.parse(input)).then(
			(answer) => {
				lines.textContent = answer.lines;
				complainOfAddress("");
			},
			(error: Error) => complainOfAddress(error.message),
		);
	});
	address.addEventListener("input", () =>
		work.change((draft) => Object.assign(draft, { address: address.value })),
	);
	work.watch(() => {
		showValue(address, work.draft.address);
		update(JSON.stringify({ address: work.draft.address.trim(), hasScene: Boolean(work.draft.scene) }));
	});
	byId("copy").addEventListener("click", async () => {
		try {
			await navigator.clipboard.writeText(lines.textContent ?? "");
			say("Copied.");
		} catch {
			getSelection()?.selectAllChildren(lines);
			say("The lines are selected, for you to copy.");
		}
	});
}

export function showPublishing(work: Work): void {
	const button = byId("download");
	button.addEventListener("click", async () => {
		if (button.hasAttribute("aria-disabled")) return;
		set(button, { "aria-disabled": true });
		await download(work).catch((error: Error) => {
			hush();
			complain(`The site could not be made: ${error.message}`);
		});
		set(button, { "aria-disabled": false });
	});
	showLines(work);
}
