import type { EngineEvent, Hud } from "../engine/types";
import { h, Timer } from "./dom";
import { briefing, mostStars, outcome } from "./level";
import type { Text } from "./text";

/** News is gathered for this long, so that a chain or a sweep of the aim is one sentence. */
const gatherMillis = 400;
/** A clock reports every this many seconds. For a pour, which changes too fast to narrate, that is all. */
const reportSeconds = 15;

/** Tells a screen reader what a sighted player sees. */
export class Announcer {
	readonly element = h("div", { id: "announcer", class: "spoken", role: "status" });

	#timer: Timer;
	#text: () => Text;
	#hud: Hud | undefined;
	#news: string[] = [];
	#merge: { tier: number; points: number; multiplier: number } | undefined;
	#handChanged = false;

	constructor(signal: AbortSignal, text: () => Text) {
		this.#timer = new Timer(signal);
		this.#text = text;
	}

	show(hud: Hud): void {
		const last = this.#hud;
		this.#hud = hud;
		if (hud.contextLost && !last?.contextLost) this.tell(this.#text().say("waitingForGraphics"));
		if (!hud.chosen || !hud.played || hud.over) return;
		if (hud.level && !last?.chosen) this.tell(briefing(this.#text(), hud.level));
		if (!last) return;
		if (
			hud.secondsLeft !== null &&
			hud.secondsLeft !== last.secondsLeft &&
			hud.secondsLeft % reportSeconds === 0
		) {
			this.tell(this.#text().say("sayTime", hud.secondsLeft, hud.score));
		}
		if (hud.level && hud.dropsLeft !== null && hud.drops !== last.drops && hud.drops > 0) {
			this.tell(this.#text().say("sayDropsLeft", hud.dropsLeft));
		}
		if (
			!hud.pours &&
			(["held", "under", "underIsStone", "aim", "drops", "chosen"] as const).some(
				(key) => hud[key] !== last[key],
			)
		) {
			this.#handChanged = true;
			this.#gather();
		}
	}

	hear(event: EngineEvent): void {
		const hud = this.#hud;
		if (!hud?.played) return;
		// A match has its own commentary, for all but the player's own merges.
		if (hud.versus && (event.type !== "merge" || event.seat !== hud.versus.mine)) return;
		const text = this.#text();
		if (event.type === "merge" && event.vanished && !hud.pours) {
			this.tell(text.say("saySupernova", text.tier(event.tier), event.points));
		} else if (event.type === "merge" && !hud.pours) {
			const { tier, points, multiplier } = this.#merge ?? { tier: 0, points: 0, multiplier: 1 };
			this.#merge = {
				tier: Math.max(tier, event.tier),
				points: points + event.points,
				multiplier: Math.max(multiplier, event.multiplier),
			};
			this.#gather();
		}
		if (event.type === "danger" && !hud.over) this.tell(text.say(event.on ? "sayDanger" : "saySafe"));
		if (event.type === "undo") this.tell(text.say("sayUndone"));
		if (event.type === "hint") {
			const place = hud.round ? Math.round(event.x) % 360 : Math.round((100 * event.x) / hud.width);
			this.tell(text.say(hud.round ? "sayHintRound" : "sayHint", place));
		}
		if (event.type === "start" && hud.level && hud.chosen) this.tell(briefing(text, hud.level));
		if (event.type === "over" && hud.level?.goal) {
			this.tell(outcome(text, hud));
			if (hud.standing.won) this.tell(text.say("starsOf", hud.standing.stars, mostStars));
		} else if (event.type === "over") this.tell(text.say("sayOver", event.score));
	}

	tell(sentence: string): void {
		if (this.#news.at(-1) !== sentence) this.#news.push(sentence);
		this.#gather();
	}

	#gather(): void {
		if (!this.#timer.running)
			this.#timer.start(gatherMillis, () => this.#speak(this.#hud as Hud, this.#text()));
	}

	#speak(hud: Hud, text: Text): void {
		const sentences = this.#news.splice(0);
		if (this.#merge && !hud.over) {
			if (this.#merge.multiplier > 1) sentences.push(text.say("sayMultiplier", this.#merge.multiplier));
			sentences.push(text.say("sayMerge", text.tier(this.#merge.tier), this.#merge.points, hud.score));
		}
		if (this.#handChanged && hud.held !== null && !hud.over) {
			const other = hud.underIsStone ? "stone" : hud.round ? "core" : "floor";
			const under = hud.under === null ? text.say(other) : text.tier(hud.under);
			sentences.push(text.say(hud.round ? "sayHandRound" : "sayHand", text.tier(hud.held), under, hud.aim));
		}
		this.#merge = undefined;
		this.#handChanged = false;
		this.element.textContent = sentences.join(" ");
	}
}
