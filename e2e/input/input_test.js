// Notes in taken whether the game took each key and turn of the wheel.
export function noteTakenEvents() {
	window.taken = [];
	for (const type of ["keydown", "wheel"])
		addEventListener(type, (event) => setTimeout(() => taken.push(event.defaultPrevented)), true);
}

// Notes in arrived the keys that reach the page's own listeners.
export function noteKeysThatArrive() {
	window.arrived = [];
	for (const type of ["keydown", "keypress"])
		addEventListener(type, ({ key }) => arrived.push(`${type} ${key}`));
}
