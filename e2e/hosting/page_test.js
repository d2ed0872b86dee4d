import { game } from "../harness/helpers.js";

export async function manifestAndPictureSizes() {
	const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
	const preview = document.querySelector("meta[property='og:image']").content;
	const sizes = [];
	for (const name of [...manifest.icons.map((icon) => icon.src), preview]) {
		const { width, height } = await createImageBitmap(await (await fetch(name)).blob());
		sizes.push(`${width}x${height}`);
	}
	return [manifest.display, ...sizes].join(" ");
}

export async function workersAfterAnUpdate() {
	await game.ready;
	await navigator.serviceWorker.getRegistration();
	const { installing, waiting, active } = await (await navigator.serviceWorker.getRegistration()).update();
	return [installing, waiting, active].filter(Boolean).map((worker) => worker.scriptURL);
}
