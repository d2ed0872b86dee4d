import { type Context, canRace, isOffered, type Widget } from "../context";
import { button, iconButton, relabel, slider, textButton } from "../controls";
import { h, set, spoken, whenChanged } from "../dom";

const topSpeed = 16;
const stepsPerSecond = 60;

/** Play or pause, the scrubber and the speed. */
export function transport({ engine, text }: Context): Widget {
	const play = iconButton("replay-play", "pause", "", () => engine.ask.toggleReplay());
	play.classList.add("primary");
	const scrubber = slider({ "data-action": "seek", "aria-label": text.say("position") }, (step) =>
		engine.ask.seek(step),
	);
	const clock = h("span", { class: "clock", "aria-hidden": true });
	const speed = button("speed", { class: "key round", title: text.say("speed") }, () => {
		const now = engine.hud.replay?.speed ?? 1;
		engine.ask.setSpeed(now >= topSpeed ? 1 : now * 2);
	});
	const showStopped = whenChanged((stopped: boolean) =>
		relabel(play, stopped ? "play" : "pause", text.say(stopped ? "resume" : "pause")),
	);
	const showSpeed = whenChanged((times: number) =>
		speed.replaceChildren(spoken(text.say("speed")), `${times}×`),
	);
	const showClock = whenChanged((seconds: number) => {
		clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
		set(scrubber.element, { "aria-valuetext": clock.textContent });
	});
	return {
		element: h("div", { class: "transport", part: "transport" }, play, scrubber.element, clock, speed),
		show({ replay, paused }): void {
			if (!replay) return;
			showStopped(paused || replay.step >= replay.steps);
			showSpeed(replay.speed);
			showClock(Math.floor(replay.step / stepsPerSecond));
			scrubber.show(replay.step, replay.steps);
		},
	};
}

/** Races the game that is being watched. */
export function challengeButton({ engine, text, actions }: Context, action: string): HTMLElement {
	return textButton(action, "flag", text.say("accept"), () => actions.challenge(engine.ask.record()));
}

/** The ways out of a replay. A game that is over cannot be played on, so the challenge takes that place. */
export function replayExits(ui: Context): Widget {
	const { text, actions } = ui;
	const challenge = challengeButton(ui, "replay-challenge");
	const playOn = textButton("play-on", "hand", text.say("playOn"), () => actions.playOn());
	const leave = textButton("leave", "back", text.say("myGame"), () => actions.goHome());
	for (const exit of [leave, playOn, challenge]) set(exit, { title: exit.textContent });
	return {
		element: h("div", { class: "exits" }, leave, playOn, challenge),
		show(hud): void {
			if (!hud.replay) return;
			const playable = isOffered(ui.engine, hud.mode);
			set(playOn, { hidden: !playable || hud.over });
			set(challenge, { hidden: !canRace(ui.engine, hud.mode) || !hud.over });
		},
	};
}
