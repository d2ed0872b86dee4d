import { game, nextFrames } from "../harness/helpers.js";
import { shownScreen } from "./screens_wide_test.js";

// What the monkey sees once the last move has been painted. A link that was cut short is one of the screens.
export async function lookAround() {
	await nextFrames(2);
	const root = game.shadowRoot;
	const controls = [...root.querySelectorAll("button, input, #board")]
		.filter((control) => control.offsetWidth > 0 && !control.closest("[inert]"))
		.map((control) => {
			const { x, y, width, height } = control.getBoundingClientRect();
			return { name: control.dataset.action ?? control.id, x: x + width / 2, y: y + height / 2 };
		});
	return {
		screen: shownScreen(),
		card: !root.querySelector("#card").hidden,
		drops: heard.drop.length,
		errors: heard.error.filter(({ code }) => code !== "record-truncated").map(({ message }) => message),
		width: innerWidth,
		height: innerHeight,
		controls: controls.filter(({ y }) => y > 0 && y < innerHeight),
	};
}
