import { game } from "../harness/helpers.js";

// Lists axe-core's violations. It cannot judge text on a gradient, so for contrast each is flattened to
// one colour: for the page behind the HUD, the end that is nearest to the text.
export async function axeViolations() {
	const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
	const { violations } = await axe.run(document, { runOnly: tags });
	const flat = new CSSStyleSheet();
	flat.replaceSync(
		".sky { display: none } .primary, [aria-pressed], header { background-image: none } .dial { background: var(--panel) }" +
			".game { background: #ffd9de } .game[data-theme=dark] { background: #4a1f63 }",
	);
	game.shadowRoot.adoptedStyleSheets.push(flat);
	const contrast = await axe.run(document, { runOnly: ["color-contrast"] });
	game.shadowRoot.adoptedStyleSheets.pop();
	return [...violations, ...contrast.violations].flatMap((rule) =>
		rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`),
	);
}

export function speak(language) {
	Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
	game.toggleAttribute("muted"); // has the element look again
}
