import type { Context, Widget } from "../context";
import { iconButton, relabel, textButton } from "../controls";
import { h, set, whenChanged } from "../dom";
import { type IconName, icon } from "../icons";

/** The icon and words of the button that follows a finished game. */
export function againFace({ engine, text }: Context): [IconName, string] {
	return engine.hud.canRestart ? ["restart", text.say("again")] : ["back", text.say("myGame")];
}

/** Undo and the hint; in their place, taking over from the demo or starting again after the end. */
export function tools(ui: Context): Widget {
	const { engine, text, actions } = ui;
	const undo = textButton("undo", "undo", text.say("undo"), () => engine.ask.pressUndo());
	const hint = textButton("hint", "hint", text.say("hint"), () => engine.ask.pressHint());
	const retry = textButton("retry", "restart", text.say("retry"), () => actions.again());
	const takeOver = textButton(
		"take-over",
		"hand",
		text.say("takeOver"),
		() => engine.ask.takeOver(),
		"primary",
	);
	const again = textButton("new-game", ...againFace(ui), () => actions.again(), "primary");
	const showAgain = whenChanged((_: boolean) => {
		const [name, label] = againFace(ui);
		again.replaceChildren(icon(name), h("span", {}, label));
		set(again, { title: label });
	});
	set(undo, { title: text.say("undo") });
	set(retry, { title: text.say("retry") });
	set(takeOver, { title: text.say("takeOver") });
	set(hint, { title: text.say("hint") });
	return {
		element: h("div", { class: "tools", part: "tools" }, undo, hint, retry, takeOver, again),
		show(hud): void {
			const playing = !hud.autoplay && !hud.over;
			set(undo, { hidden: !playing || !hud.aids.undo, "aria-disabled": !hud.canUndo });
			set(hint, {
				hidden: !playing || !hud.aids.hint,
				"aria-disabled": !hud.canHint,
				"data-busy": hud.thinking,
			});
			set(retry, { hidden: !playing || !hud.level?.goal || !hud.canRestart });
			set(takeOver, { hidden: !hud.autoplay });
			set(again, { hidden: hud.autoplay || !hud.over });
			showAgain(hud.canRestart);
		},
	};
}

/** Turns the music on and off. */
export function music({ text, preferences }: Context, action: string, withWords: boolean): Widget {
	const toggle = (): void => {
		preferences.toggleMusic();
		show();
	};
	const element = (withWords ? textButton : iconButton)(action, "music", text.say("music"), toggle);
	const show = (): void => set(element, { "aria-pressed": String(preferences.hasMusic) });
	show();
	return { element, show };
}

/** The music, mute and pause. */
export function system(ui: Context): Widget {
	const { text, actions, preferences, sound } = ui;
	const tune = music(ui, "music", false);
	// While the browser holds the sound back, the button shows silence, and the tap on it frees the sound.
	let unlocking = false;
	const mute = iconButton("mute", "sound", "", () => {
		if (!unlocking) preferences.toggleMute();
		unlocking = false;
	});
	mute.addEventListener("pointerdown", () => {
		unlocking = sound.locked && !preferences.muted;
	});
	const menu = iconButton("menu", "pause", "", () => actions.menu());
	const showMuted = whenChanged((muted: boolean) =>
		relabel(mute, muted ? "muted" : "sound", text.say(muted ? "unmute" : "mute")),
	);
	const showSound = (): void => showMuted(preferences.muted || sound.locked);
	sound.onLockChange = showSound;
	const faces = { resume: "play", menu: "text", pause: "pause" } as const;
	const showMenu = whenChanged((does: keyof typeof faces) => relabel(menu, faces[does], text.say(does)));
	return {
		element: h("div", { class: "system", part: "system" }, tune.element, mute, menu),
		show(hud): void {
			tune.show(hud);
			showSound();
			showMenu(hud.over || hud.replay ? "menu" : hud.paused ? "resume" : "pause");
		},
	};
}
