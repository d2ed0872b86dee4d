// Lets the check stop the page's scripts from scrolling. Scrolling back before each paint is enough for the
// eye, but a click can arrive between two paints.

export const scrolling = { allowed: true };

// The check's own way to scroll, which always works.
export const { scrollIntoView } = Element.prototype;

const whenAllowed = (scroll) =>
	function (...args) {
		return scrolling.allowed ? scroll.apply(this, args) : undefined;
	};

export function takeScrolling() {
	for (const name of ["scroll", "scrollTo", "scrollBy"]) {
		for (const owner of [window, Element.prototype]) owner[name] = whenAllowed(owner[name]);
	}
	Element.prototype.scrollIntoView = whenAllowed(scrollIntoView);
	for (const name of ["scrollTop", "scrollLeft"]) {
		const { set } = Object.getOwnPropertyDescriptor(Element.prototype, name);
		Object.defineProperty(Element.prototype, name, { set: whenAllowed(set) });
	}
}
