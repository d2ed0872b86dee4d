import { $ } from "../harness/helpers.js";

export function playOnFrom(step) {
	const scrubber = $("[data-action=seek]");
	scrubber.value = step;
	scrubber.dispatchEvent(new Event("input", { bubbles: true }));
	$("[data-action=play-on]").click();
}
