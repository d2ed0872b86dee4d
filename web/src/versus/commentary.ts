import type { Versus } from "../engine/messages";
import type { EngineEvent } from "../engine/types";
import type { Context } from "../ui/context";
import { whenChanged } from "../ui/dom";
import { isYou, matchOutcome, nameOf, type Part, roundOutcome, sideOf } from "./sides";

/** The clock is told at every multiple of the first of these, and at the second. */
const [reportSeconds, lastCall] = [30, 10];

/** Tells a screen reader who is asked to join, what threatens each board, and how rounds end. */
export function commentary(ui: Context): Part & { hear(event: EngineEvent): void } {
	const { engine, text } = ui;
	const tell = (sentence: string): void => {
		if (sentence && engine.hud.played && engine.hud.chosen) ui.announce(sentence);
	};
	const about = (seat: number, sentence: string): string =>
		isYou(engine.hud, seat) ? sentence : `${nameOf(ui, seat)}: ${sentence}`;
	const both = (versus: Versus, count: "score" | "wins"): string =>
		[versus.mine, 1 - versus.mine]
			.map((seat) => `${nameOf(ui, seat)} ${sideOf(versus, seat)[count]}`)
			.join(", ");
	const stage = (versus: Versus): string => {
		const { sides, shared, winner } = versus;
		const absent = shared ? sides.findIndex(({ device }) => device === "none") : -1;
		if (engine.hud.waiting)
			return absent < 0 ? text.say("pressToPlay") : about(absent, text.say("sayJoin", absent ? "↓" : "S"));
		if (versus.count > 0) return text.say("sayReady", versus.round);
		if (!versus.decided) return text.say("sayGo");
		const outcome = winner === null ? roundOutcome(ui, versus) : matchOutcome(ui, winner);
		return `${outcome} ${text.say("sayRounds", both(versus, "wins"))}`;
	};
	const tellStage = whenChanged(tell);
	const tellTime = whenChanged((seconds: number | null) => {
		const { versus } = engine.hud;
		if (versus && seconds && (seconds % reportSeconds === 0 || seconds === lastCall))
			tell(text.say("sayTime", seconds, both(versus, "score")));
	});
	return {
		show(versus, hud): void {
			tellStage(hud.chosen ? stage(versus) : "");
			tellTime(versus.secondsLeft);
		},
		hear(event): void {
			const { versus } = engine.hud;
			if (!versus || !("seat" in event)) return;
			const { seat } = event;
			if (event.type === "danger") tell(about(seat, text.say(event.on ? "sayDanger" : "saySafe")));
			if (event.type !== "stones" || (!versus.shared && seat !== versus.mine)) return;
			const { queued } = sideOf(versus, seat);
			if (event.did === "queued" || event.did === "cancelled")
				tell(about(seat, text.say("sayQueued", queued)));
			if (event.did === "sent" && !versus.shared) tell(text.say("saySent", event.count));
		},
	};
}
