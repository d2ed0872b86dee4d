import { type Context, modeOf } from "../context";
import { whenChanged } from "../dom";

/** How large the largest piece that is dealt is shown, in em, and the smallest's share of that. */
const comingSize = 1.85;
const smallestShare = 0.6;

/** A place for a piece that will come. Wherever they are shown, a higher tier is the larger. */
export function coming({ engine, pieces }: Context): {
	element: HTMLElement;
	show(tier: number | null): void;
} {
	const element = pieces.create(null, comingSize);
	const paint = whenChanged((tier: number | null) => pieces.paint(element, tier));
	const scale = whenChanged((share: number) => element.style.setProperty("scale", String(share)));
	return {
		element,
		show(tier): void {
			paint(tier);
			// A level may deal any tier.
			const dealt = modeOf(engine)?.[engine.hud.level ? "tiers" : "dealt"] ?? 0;
			const along = (tier ?? 0) / Math.max(1, dealt - 1);
			scale(smallestShare + (1 - smallestShare) * along);
		},
	};
}
