import { type Context, modeOf, type Widget } from "../context";
import { h, set } from "../dom";
import { icon } from "../icons";

/** The tiers in order, with those reached lit. CSS lays them in a row or round an orbit. */
export function ladder({ engine, text, pieces }: Context): Widget {
	const element = h("div", { id: "ladder", part: "ladder", role: "img" });
	let tiers = 0;
	let largest = -1;
	const crown = pieces.create(null, 3.2);
	crown.classList.add("crown");
	return {
		element,
		show(hud): void {
			const count = modeOf(engine)?.tiers ?? 0;
			if (count === tiers && hud.largest === largest) return;
			if (count !== tiers) element.replaceChildren(...Array.from({ length: count }, rung), crown);
			[tiers, largest] = [count, hud.largest];
			for (let tier = 0; tier < tiers; tier++)
				set(element.children[tier] as Element, { "data-reached": tier <= largest });
			pieces.paint(crown, largest < 0 ? null : largest);
			set(element, { "aria-label": text.say("ladder", largest + 1, tiers) });

			function rung(_: unknown, tier: number): HTMLElement {
				const along = tier / Math.max(1, count - 1);
				const piece = pieces.create(tier, (1.15 + along) * (count > 8 ? 1 : 1.25));
				const stays = tier === count - 1 && !modeOf(engine)?.topMerges;
				const title = stays ? text.say("topStays", text.tier(tier)) : text.tier(tier);
				const item = h("span", { class: "rung", title }, piece, stays && icon("crown"));
				item.style.setProperty("--along", String(along));
				// Larger pieces take more of the orbit.
				item.style.setProperty("--turn", String(0.07 + 0.83 * along * (0.74 + 0.26 * along)));
				return item;
			}
		},
	};
}
