// What every script of a test may use. This module runs afresh for each script.

// The page's first game, if it has one yet.
export const game = document.querySelector("accrete-game");

// Queries the shadow root of the page's first game.
export const $ = (selector) => document.querySelector("accrete-game").shadowRoot.querySelector(selector);

export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export async function nextFrames(count) {
	for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

// Clicks a button by script.
export const press = (action) => $(`[data-action=${action}]`).click();

// Opens the picker and chooses a mode, by script.
export function pickMode(mode) {
	press("modes");
	press(`mode-${mode}`);
}

// Spreads drops over the board.
const aim = (drop) => 10 + ((drop * 37) % 80);

// Plays a game to its end. Stepping marks it as assisted.
export function finish(element = game) {
	for (let i = 0; !element.state().over; i++) {
		element.drop(aim(i));
		element.step(31);
	}
}

// Makes drops on a held display, and ends with the last one in the air.
export function dropSome(count) {
	for (let i = 0; i < count; i++) {
		display.run(7, 10);
		game.drop(aim(i));
	}
	display.run(3);
}

// Keeps the details of the element's events in heard.
export function listen() {
	window.heard = { drop: [], merge: [], over: [], error: [] };
	for (const type in heard) addEventListener(`accrete-${type}`, (event) => heard[type].push(event.detail));
}

// Keeps the text that the game copies in copied, and the file that it hands over in saved.
export function spyOnSharing() {
	navigator.clipboard.writeText = async (text) => {
		window.copied = text;
	};
	URL.createObjectURL = (file) => {
		window.saved = file;
		return "#";
	};
	HTMLAnchorElement.prototype.click = () => {};
}

// Hands the settings card a File.
export function importFile(file) {
	const chosen = new DataTransfer();
	chosen.items.add(file);
	$("#import").files = chosen.files;
	$("#import").dispatchEvent(new Event("change"));
}

// Gives the page a gamepad, pad, which counts its readings.
export function fakePad(connected = true) {
	const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
	window.pad = { connected, mapping: "standard", axes: [0, 0], buttons, reads: 0 };
	navigator.getGamepads = () => {
		pad.reads++;
		return [pad.connected ? pad : null];
	};
}

export function plugInPad() {
	pad.connected = true;
	dispatchEvent(new Event("gamepadconnected"));
}

// Presses and releases a button of the pad, slowly enough for the game to see both.
export async function tapPad(button) {
	for (const pressed of [true, false]) {
		pad.buttons[button].pressed = pressed;
		for (const seen = pad.reads; pad.reads < seen + 3; ) await sleep(5);
	}
}
