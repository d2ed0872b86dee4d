import { game } from "../harness/helpers.js";

export function showOnlyTheCanvas() {
	game.pause();
	const bare = new CSSStyleSheet();
	bare.replaceSync("* { visibility: hidden !important } canvas { visibility: visible !important }");
	game.shadowRoot.adoptedStyleSheets.push(bare);
}

export function sixTiersAndABall() {
	return {
		gravity: 0,
		bodies: [
			{ x: 12, y: 85, tier: 0 },
			{ x: 35, y: 80, tier: 1 },
			{ x: 70, y: 82, tier: 2 },
			{ x: 15, y: 50, tier: 3 },
			{ x: 80, y: 50, tier: 4 },
			{ x: 45, y: 20, tier: 5 },
			{ x: 45, y: 55, r: 8 },
		],
	};
}

export function everyTier() {
	return {
		mode: "grand",
		bodies: [
			[5, 55],
			[65, 119],
			[63, 8],
			[34, 114],
			[52, 92],
			[13, 112],
			[85, 15],
			[82, 101],
			[20, 79],
			[75, 58],
			[29, 29],
		].map(([x, y], tier) => ({ x, y, tier })),
	};
}
