import { game } from "../harness/helpers.js";

// Returns a hint, and how many tasks the page ran while it waited.
export async function hintCountingTasks() {
	let tasks = 0,
		done = false;
	const channel = new MessageChannel();
	channel.port1.onmessage = () => done || channel.port2.postMessage(tasks++);
	channel.port2.postMessage(0);
	const x = await game.hint();
	done = true;
	return [x, tasks];
}
