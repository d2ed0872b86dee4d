import type { Tally } from "../engine/messages";
import type { Context } from "../ui/context";
import { button, textButton } from "../ui/controls";
import type { Card } from "../ui/dialogStack";
import { h, spoken } from "../ui/dom";
import type { Phrase } from "../ui/text";

const rules = { attack: "aboutAttack", timed: "aboutTimed" } as const;

/** Each rival, with its line and the tiers of the pieces that stand for it. */
const rivals: Record<string, [Phrase, ...number[]]> = {
	local: ["aboutLocal", 3, 4],
	easy: ["aboutEasy", 2],
	normal: ["aboutNormal", 6],
	hard: ["aboutHard", 9],
	online: ["aboutOnline", 5],
};

/** Chooses the rule, and then the rival, which starts the match. It returns what draws the card, as the rule outlives each drawing. */
export function setupCard(ui: Context): () => Card {
	const { engine, dialogs, actions } = ui;
	let { rule } = engine.ask.rivals();
	return () => {
		const { text } = ui;
		const { rival: last, tallies } = engine.ask.rivals();
		const saved = engine.ask.unfinished().find(({ mode, kind }) => mode === "versus" && kind === "own");
		const option = (name: keyof typeof rules): HTMLElement => {
			const choose = (): void => {
				rule = name;
				dialogs.refresh();
			};
			return button(
				`rule-${name}`,
				{ "aria-pressed": String(name === rule) },
				choose,
				h("span", {}, text.say(name)),
			);
		};
		const entry = (tally: Tally): HTMLElement | false => {
			const { rival } = tally;
			const [about, ...tiers] = rivals[rival] ?? [];
			if (!about || (rival === "online" && !ui.online.address)) return false;
			return button(
				`rival-${rival}`,
				{ class: "key mode", "aria-current": rival === last },
				() =>
					rival === "online" ? actions.invite(rule) : actions.playMatch(rival, rule, saved !== undefined),
				h(
					"span",
					{ class: "portrait", "data-rival": rival },
					...tiers.map((tier) => ui.pieces.create(tier, 2.3)),
				),
				h("div", {}, h("b", {}, text.rival(rival)), standing(ui, tally), h("small", {}, text.say(about))),
			);
		};
		const goOn = (): void => (saved?.onBoard ? actions.setPaused(false) : actions.resume(saved?.id ?? ""));
		return {
			name: "versus",
			picksGame: true,
			title: text.mode("versus").name,
			followsStorage: true,
			body: [
				h(
					"div",
					{ class: "half" },
					saved && textButton("resume-match", "play", text.say("resumeMatch"), goOn, "primary"),
					h(
						"div",
						{ class: "choice", role: "group", "aria-label": text.say("rule") },
						option("attack"),
						option("timed"),
					),
					h("p", { class: "aside" }, text.say(rules[rule as keyof typeof rules])),
					ui.online.address &&
						textButton("enter-code", "link", text.say("roomJoinTitle"), () => ui.online.askForCode()),
				),
				h("div", { class: "half rivals" }, ...tallies.map(entry)),
			],
		};
	};
}

/** The matches won and lost against a rival. */
function standing({ text }: Context, { wins, losses }: Tally): HTMLElement | false {
	const words = text.say("winsAndLosses", wins, losses);
	const figures = h("span", { "aria-hidden": true }, `${text.number(wins)} – ${text.number(losses)}`);
	return wins + losses > 0 && h("span", { class: "badge", title: words }, spoken(words), figures);
}
