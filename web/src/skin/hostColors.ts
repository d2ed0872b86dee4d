/** Reads the colours that a host page sets by custom properties, from which the module derives the rest. */

import type { HostColors } from "../engine/messages";
import { h } from "../ui/dom";

/** An unseen element whose style takes each property (see palette.css). It calls back when one changes. */
export function colorProbe(changed: () => void): HTMLElement {
	const probe = h("i", { id: "probe" });
	probe.addEventListener("transitionend", changed);
	return probe;
}

export function readColors(probe: HTMLElement): HostColors {
	const style = getComputedStyle(probe);
	return {
		accent: firstColor(style.borderTopColor),
		panel: firstColor(style.borderRightColor),
		text: firstColor(style.borderBottomColor),
		background: firstColor(style.borderLeftColor) || firstColor(style.backgroundImage),
	};
}

/** The first sRGB colour in a computed value, as #rrggbb. One that is mostly transparent counts as none. */
function firstColor(computed: string): string {
	const [, form, numbers] = /(rgba?\(|color\(srgb )([^)]*)/.exec(computed) ?? [];
	const [red = 0, green = 0, blue = 0, alpha = 1] = numbers?.split(/[ ,/]+/).map(Number) ?? [];
	if (!form || alpha < 0.5) return "";
	const byte = (value: number): number =>
		Math.min(255, Math.max(0, Math.round(form[0] === "c" ? 255 * value : value)));
	return `#${[red, green, blue].map((value) => byte(value).toString(16).padStart(2, "0")).join("")}`;
}
