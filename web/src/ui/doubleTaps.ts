/** Keeps the second half of a double tap from whatever the first has uncovered: the board, or another button. */

/** As input's doubleTapMillis, which does this for a gamepad. */
const doubleTapMillis = 450;
/** How far apart a finger's two taps may land, in CSS pixels. */
const slop = 32;

/** What was pressed, if it may change the screen. A second tap counts if the same one is still there. */
function controlOf(event: Event): Element | null {
	const target = event.target as Element;
	return target.matches(".scrim") ? target : target.closest("button");
}

export function ignoreSecondTaps(root: HTMLElement, signal: AbortSignal): void {
	const options = { signal, capture: true };
	let first: { event: MouseEvent | KeyboardEvent; control: Element } | undefined;
	let ignoring = false;

	const note = (event: MouseEvent | KeyboardEvent): void => {
		const control = controlOf(event);
		first = control ? { event, control } : undefined;
	};
	const follows = (event: Event): boolean =>
		first !== undefined &&
		event.timeStamp - first.event.timeStamp < doubleTapMillis &&
		controlOf(event) !== first.control;
	const ignore = (event: Event): void => {
		event.stopPropagation();
		event.preventDefault();
	};

	root.addEventListener(
		"pointerdown",
		(event) => {
			const { clientX = Number.NaN, clientY = Number.NaN } = (first?.event ?? {}) as Partial<MouseEvent>;
			ignoring = follows(event) && Math.hypot(event.clientX - clientX, event.clientY - clientY) < slop;
			if (ignoring) event.stopPropagation();
		},
		options,
	);
	for (const type of ["mousedown", "pointerup"]) {
		root.addEventListener(type, (event) => ignoring && ignore(event), options);
	}
	root.addEventListener(
		"click",
		(event) => {
			// A key or a script makes a click with no count.
			if (event.detail === 0) return;
			if (ignoring) ignore(event);
			else note(event);
		},
		options,
	);
	root.addEventListener(
		"keydown",
		(event) => {
			const again = event.key === (first?.event as Partial<KeyboardEvent> | undefined)?.key;
			if (again && (event.repeat || follows(event))) ignore(event);
			else if (event.key === "Enter" || event.key === " ") note(event);
			else first = undefined;
		},
		options,
	);
}
