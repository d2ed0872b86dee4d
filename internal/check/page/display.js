// Stands between the page and requestAnimationFrame. While a driver is set, the page's frames come when the
// driver says and at the times that it says, so a busy machine does not change what the game draws.

const requestRefresh = window.requestAnimationFrame.bind(window);
const waiting = new Map();
let lastId = 0;
let pageTime = 0;
let lastRefresh = 0;

export const display = {
	// Runs at each refresh of the real display, in place of the page's frame.
	driver: undefined,
	// Runs after that, as the last script before the page is painted.
	beforePaint: undefined,
};

// Gives the page one frame, some milliseconds after its last.
export function runFrame(millis) {
	pageTime += millis;
	for (const [id, callback] of [...waiting]) {
		try {
			if (waiting.delete(id)) callback(pageTime);
		} catch (error) {
			reportError(error);
		}
	}
}

export async function refreshes(count) {
	for (let i = 0; i < count; i++) await new Promise(requestRefresh);
}

function refresh(now) {
	requestRefresh(refresh);
	const millis = now - lastRefresh;
	lastRefresh = now;
	if (display.driver) display.driver();
	else runFrame(millis);
	display.beforePaint?.();
}

export function takeDisplay() {
	window.requestAnimationFrame = (callback) => {
		waiting.set(++lastId, callback);
		return lastId;
	};
	window.cancelAnimationFrame = (id) => void waiting.delete(id);
	requestRefresh(refresh);
}
