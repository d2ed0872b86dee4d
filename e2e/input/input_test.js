// Notes in taken whether the game took each key and turn of the wheel.
export function noteTakenEvents() {
	window.taken = [];
	for (const type of ["keydown", "wheel"])
		addEventListener(type, (event) => taken.push(event.defaultPrevented));
}
