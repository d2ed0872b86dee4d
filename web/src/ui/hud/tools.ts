import { type Context, modeOf, type Widget } from "../context";
import { iconButton, relabel, textButton } from "../controls";
import { h, set, whenChanged } from "../dom";

/** Undo and the hint; in their place, taking over from the demo or starting again after the end. */
export function tools({ engine, text, flow }: Context): Widget {
	const undo = textButton("undo", "undo", text.say("undo"), () => engine.undo());
	const hint = textButton("hint", "hint", text.say("hint"), () => flow.hint());
	const takeOver = textButton(
		"take-over",
		"hand",
		text.say("takeOver"),
		() => engine.setAutoplay(false),
		"primary",
	);
	const again = textButton("new-game", "restart", text.say("again"), () => flow.restart(), "primary");
	set(undo, { title: text.say("undo") });
	set(hint, { title: text.say("hint") });
	return {
		element: h("div", { class: "tools", part: "tools" }, undo, hint, takeOver, again),
		show(hud): void {
			const mode = modeOf(engine);
			const playing = !hud.autoplay && !hud.over;
			set(undo, { hidden: !playing || !mode?.undo, "aria-disabled": !hud.canUndo });
			set(hint, {
				hidden: !playing || !mode?.hint,
				"aria-disabled": !hud.canHint,
				"data-busy": hud.thinking,
			});
			set(takeOver, { hidden: !hud.autoplay });
			set(again, { hidden: hud.autoplay || !hud.over });
		},
	};
}

/** Mute and pause. */
export function system({ text, flow, preferences }: Context): Widget {
	const mute = iconButton("mute", "sound", "", () => preferences.toggleMute());
	const menu = iconButton("menu", "pause", "", () => flow.menu());
	const showMuted = whenChanged((muted: boolean) =>
		relabel(mute, muted ? "muted" : "sound", text.say(muted ? "unmute" : "mute")),
	);
	const faces = { resume: "play", menu: "text", pause: "pause" } as const;
	const showMenu = whenChanged((does: keyof typeof faces) => relabel(menu, faces[does], text.say(does)));
	return {
		element: h("div", { class: "system", part: "system" }, mute, menu),
		show(hud): void {
			showMuted(preferences.muted);
			showMenu(hud.over || hud.replay ? "menu" : hud.paused ? "resume" : "pause");
		},
	};
}
