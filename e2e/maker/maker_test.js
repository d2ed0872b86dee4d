export const el = (selector) => document.querySelector(selector);

const all = (selector) => [...document.querySelectorAll(selector)];

export const names = () =>
	all(".piece input")
		.map((field) => field.value)
		.join();

// Keeps the file that the page hands over in downloaded.
export function spyOnDownloads() {
	window.downloaded = null;
	const files = new Map();
	const create = URL.createObjectURL;
	URL.createObjectURL = (file) => {
		const url = create(file);
		files.set(url, file);
		return url;
	};
	HTMLAnchorElement.prototype.click = function () {
		window.downloaded = { name: this.download, file: files.get(this.href) };
	};
}

export function downloadedBase64() {
	return new Promise((resolve) => {
		const reader = new FileReader();
		reader.onload = () => resolve(reader.result.split(",")[1]);
		reader.readAsDataURL(downloaded.file);
	});
}

// Whether the draft in IndexedDB holds a text.
export async function isKept(text) {
	const outcome = (request) =>
		new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
	const database = await outcome(indexedDB.open("accrete-maker-work"));
	const draft = await outcome(database.transaction("work").objectStore("work").get(1));
	database.close();
	return JSON.stringify(draft ?? "").includes(text);
}

// Drops a file on the page, as a desktop does.
export function dropFile(name, content) {
	const dataTransfer = new DataTransfer();
	dataTransfer.items.add(new File([content], name));
	document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

// Drags one card onto another.
export function dragCard(from, to) {
	const options = { dataTransfer: new DataTransfer(), bubbles: true };
	all(".piece [draggable=true]")[from].dispatchEvent(new DragEvent("dragstart", options));
	all(".piece")[to].dispatchEvent(new DragEvent("drop", options));
}

export async function axeViolations() {
	const { violations } = await axe.run({ exclude: "accrete-game" });
	return violations.flatMap((rule) =>
		rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`),
	);
}

// Lists the controls that stick out of the window, or are too small for a finger.
export function misfits() {
	const found = all("main :is(button, input, select, pre)").filter((control) => {
		const { left, right, width, height } = control.getBoundingClientRect();
		return width > 0 && (left < 0 || right > innerWidth || Math.min(width, height) < 24);
	});
	return found.map((control) => control.outerHTML.slice(0, 80));
}
