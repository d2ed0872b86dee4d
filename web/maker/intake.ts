/** Takes what is chosen, dropped or pasted: pictures to add, or a site to open. */

import { ask } from "./ask";
import { newId, type Piece, type Work } from "./draft";
import type { Files, Limits } from "./jobs";
import { byId, complain, hush, onChosen, say } from "./page";
import { cut, readPhoto, wholeCrop } from "./photos";
import { cardType } from "./pieces";

/** Beyond this, a zip or a folder is not one of our sites. */
const maxSiteBytes = 256 << 20;

/** The files of a drop, with those directly inside a dropped folder. */
async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
	const items = [...transfer.items].map((item) => ({
		file: item.getAsFile(),
		entry: item.webkitGetAsEntry(),
	}));
	const files: File[] = [];
	for (const { file, entry } of items) {
		if (entry?.isDirectory)
			files.push(...(await filesIn((entry as FileSystemDirectoryEntry).createReader())));
		else if (file) files.push(file);
	}
	return files;
}

async function filesIn(folder: FileSystemDirectoryReader): Promise<File[]> {
	const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
		folder.readEntries(resolve, reject),
	);
	if (batch.length === 0) return [];
	const files = batch
		.filter((entry): entry is FileSystemFileEntry => entry.isFile)
		.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
	return [...(await Promise.all(files)), ...(await filesIn(folder))];
}

export function takeFiles(work: Work, limits: Limits): void {
	async function withPhoto(piece: Piece, file: Blob): Promise<Piece> {
		return cut(work, piece, { photo: work.add(await readPhoto(file, limits)), crop: wholeCrop }, limits);
	}

	async function addPictures(files: File[]): Promise<void> {
		const { pictures } = await ask("arrange", { names: files.map((file) => file.name) });
		if (pictures.length === 0) throw new Error("it is not a picture; use JPEG, PNG, WebP, GIF or SVG");
		const waiting = [...files];
		let added = 0;
		for (const [i, { file, name }] of pictures.entries()) {
			if (work.draft.pieces.length >= limits.tiers) {
				complain(`A game has room for ${limits.tiers} pictures, so ${pictures.length - i} did not fit.`);
				break;
			}
			say(`Reading picture ${i + 1} of ${pictures.length}…`);
			try {
				// A phone may give every photo the same name.
				const at = waiting.findIndex((other) => other.name === file);
				const piece = await withPhoto({ id: newId(), tier: { name } }, waiting.splice(at, 1)[0]);
				work.change(({ pieces }) => pieces.push(piece));
				added++;
			} catch (error) {
				complain(`${file}: ${(error as Error).message}.`);
			}
		}
		if (added === 0) hush();
		else say(added === 1 ? "Added 1 picture." : `Added ${added} pictures.`);
	}

	async function openSite(files: Files): Promise<void> {
		if ([...files.values()].reduce((sum, file) => sum + file.size, 0) > maxSiteBytes) {
			throw new Error(`it is beyond the limit of ${maxSiteBytes >> 20} MB for a site`);
		}
		say("Opening the site…");
		const { files: opened, ...site } = await ask("open", {}, files);
		for (const [path, file] of opened) work.files.set(path, file);
		const pieces: Piece[] = [];
		for (const tier of site.skin.tiers ?? []) {
			const [piece, file] = [{ id: newId(), tier }, opened.get(tier.image ?? "")];
			pieces.push(file ? await withPhoto(piece, file) : piece);
		}
		site.skin.tiers = undefined;
		say(`Opened ${site.skin.title ?? "the site"}.`, work.replace({ ...site, pieces }));
	}

	async function sortOut(files: File[]): Promise<void> {
		const zip = files.length === 1 && /\.zip$/i.test(files[0].name);
		byId("problems").replaceChildren();
		try {
			if (zip) await openSite(new Map([["site.zip", files[0]]]));
			else if (files.some((file) => file.name === "skin.json"))
				await openSite(new Map(files.map((file) => [file.name, file])));
			else await addPictures(files);
		} catch (error) {
			hush();
			complain(`${files.length === 1 ? files[0].name : "What you chose"}: ${(error as Error).message}.`);
		}
	}

	// One after another, since each photo takes hundreds of megabytes for a moment.
	function take(files: File[]): void {
		if (files.length > 0) work.intake = work.intake.then(() => sortOut(files));
	}

	onChosen(byId("add"), byId("picture-files"), take);
	onChosen(byId("open"), byId("site-file"), take);
	addEventListener("paste", (event) => take([...(event.clipboardData?.files ?? [])]));
	const isOurs = (event: DragEvent): boolean =>
		["Files", cardType].some((type) => event.dataTransfer?.types.includes(type));
	addEventListener("dragover", (event) => {
		if (isOurs(event)) event.preventDefault();
		document.body.classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
	});
	addEventListener("dragleave", () => document.body.classList.remove("dropping"));
	addEventListener("drop", (event) => {
		document.body.classList.remove("dropping");
		if (!event.dataTransfer || !isOurs(event)) return;
		event.preventDefault();
		droppedFiles(event.dataTransfer).then(take, (error: Error) => complain(error.message));
	});
}
