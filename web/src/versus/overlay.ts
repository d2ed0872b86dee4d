/** What lies on the canvas: each board's rim, the invitation to join, the countdown, a round's result and the clock. */

import type { Arrangement, Device, Versus } from "../engine/messages";
import type { Hud } from "../engine/types";
import type { Context } from "../ui/context";
import { textButton } from "../ui/controls";
import { type Child, h, set, whenChanged } from "../ui/dom";
import { icon } from "../ui/icons";
import { lettering } from "../ui/lettering";
import type { Phrase } from "../ui/text";
import { emblem, matchOutcome, nameOf, type Part, roundOutcome, sideOf } from "./sides";

/** The seconds from which the clock is shown as urgent. */
const urgentSeconds = 10;

/** What aims, drops and reserves on each device that has buttons. */
const buttons: Partial<Record<Device, string[]>> = {
	letters: ["A D", "S", "W"],
	arrows: ["← →", "↓", "↑"],
	pad: ["✚", "A", "X"],
};
const deeds: Phrase[] = ["aim", "drop", "reserve"];

export function overlay(ui: Context, over: HTMLElement): Part {
	const rims = [0, 1].map((seat) => h("div", { class: "rim", "data-seat": seat }));
	const banner = h("div", { class: "banner" });
	const clock = h("div", { class: "round-clock", role: "timer" });
	over.append(...rims, banner, clock);
	const showClock = whenChanged((seconds: number | null) => {
		set(clock, { hidden: seconds === null, "data-urgent": (seconds ?? 0) <= urgentSeconds });
		clock.textContent = `${Math.floor((seconds ?? 0) / 60)}:${String((seconds ?? 0) % 60).padStart(2, "0")}`;
	});
	const place = whenChanged((_: number) => {
		const { beside, inset } = ui.engine.hud.versus as Versus;
		for (const [name, arrangement] of Object.entries({ beside, inset })) measure(name, arrangement, rims);
		// The board's own size follows from it, in versus.css.
		over.parentElement?.parentElement?.style.setProperty(
			"--inset-aspect",
			String(inset.width / inset.height),
		);
	});
	const draw = whenChanged((_: string) => {
		const { hud } = ui.engine;
		const versus = hud.versus as Versus;
		for (const [seat, rim] of rims.entries()) rim.replaceChildren(invitation(ui, hud, versus, seat) || "");
		banner.replaceChildren(headline(ui, hud, versus) || "");
	});
	return {
		show(versus, hud): void {
			const { mine, shared, count, round, decided, roundWinner, winner, sides, rule } = versus;
			place(mine);
			const who = sides.map(({ player, device }) => player + device);
			draw(
				[hud.waiting, hud.played, rule, shared, count, round, decided, roundWinner, winner, ...who].join(),
			);
			showClock(versus.secondsLeft);
			for (const [seat, rim] of rims.entries())
				set(rim, {
					"data-first": seat === mine,
					"data-own": seat === mine || shared,
					"data-threatened": sideOf(versus, seat).danger > 0 && !decided,
				});
		},
	};
}

/** Gives each rim its place in an arrangement, as shares of the canvas. */
function measure(name: string, { width, height, boards }: Arrangement, rims: HTMLElement[]): void {
	for (const [seat, { x, y, w, h: tall }] of boards.entries()) {
		const edges = [y / height, 1 - (x + w) / width, 1 - (y + tall) / height, x / width];
		rims[seat]?.style.setProperty(`--${name}`, edges.map((share) => `${100 * share}%`).join(" "));
	}
}

function headline(ui: Context, hud: Hud, versus: Versus): Child {
	const { text } = ui;
	const { count, round, decided, roundWinner, winner } = versus;
	const caption = h("small", {}, text.say("round", round));
	if (count > 0) return h("div", { class: "count" }, caption, lettering(String(count)));
	if (!decided || hud.waiting || (winner !== null && hud.played)) return false;
	const seat = winner ?? roundWinner;
	const words = winner === null ? roundOutcome(ui, versus) : matchOutcome(ui, winner);
	return h("div", { class: "outcome", "data-seat": seat }, seat !== null && emblem(seat), h("b", {}, words));
}

/** Says on a board what its player has to press, and then what their buttons are. */
function invitation(ui: Context, hud: Hud, versus: Versus, seat: number): Child {
	const { text, actions } = ui;
	if (!hud.waiting || !hud.played || (!versus.shared && seat !== versus.mine)) return false;
	const { device } = sideOf(versus, seat);
	const everyoneIsIn = !versus.shared || versus.sides.every((side) => side.device !== "none");
	const own: Device = seat === 0 ? "letters" : "arrows";
	const free = sideOf(versus, 1 - seat).device === own ? (seat === 0 ? "arrows" : "letters") : own;
	const shown = device !== "none" ? device : ui.hasKeys && (versus.shared ? free : "arrows");
	const joined = device !== "none" && !everyoneIsIn;
	const words = joined ? "joined" : everyoneIsIn ? "pressToPlay" : ui.hasKeys ? "pressToJoin" : "touchToJoin";
	return h(
		"div",
		{ class: "invitation", "data-joined": joined },
		h("div", { class: "who" }, emblem(seat), h("b", {}, nameOf(ui, seat))),
		h("p", {}, icon(joined ? "check" : "hand"), h("span", {}, text.say(words))),
		shown && keys(ui, shown),
		words === "pressToJoin" && h("small", {}, text.say("otherDevices")),
		!versus.shared && textButton("rivals", "versus", text.say("changeRival"), () => actions.chooseRival()),
	);
}

function keys({ text, engine }: Context, device: Device): Child {
	const caps = buttons[device]?.slice(0, engine.hud.aids.reserve ? 3 : 2);
	const entry = (cap: string, i: number): HTMLElement =>
		h(
			"span",
			{},
			h("span", {}, ...cap.split(" ").map((key) => h("kbd", { class: device === "pad" && "pad" }, key))),
			h("small", {}, text.say(deeds[i] as Phrase)),
		);
	return caps && h("div", { class: "caps" }, ...caps.map(entry));
}
