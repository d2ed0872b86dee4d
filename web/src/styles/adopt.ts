/** Style sheets are constructed, which passes a policy that forbids <style>. */

/** A sheet serves every element of one document, and no other. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = new WeakMap<ShadowRoot, Set<string>>();

/** Gives a shadow root these styles beside those that it had, in whichever document it now is. */
export function adoptStyles(shadow: ShadowRoot, ...styles: string[]): void {
	const all = new Set([...(adopted.get(shadow) ?? []), ...styles]);
	adopted.set(shadow, all);
	const page = shadow.ownerDocument;
	const view = page.defaultView;
	if (!view) return;
	const made = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
	sheets.set(page, made);
	shadow.adoptedStyleSheets = [...all].map((css) => {
		let sheet = made.get(css);
		if (!sheet) {
			sheet = new view.CSSStyleSheet();
			sheet.replaceSync(css);
			made.set(css, sheet);
		}
		return sheet;
	});
}
