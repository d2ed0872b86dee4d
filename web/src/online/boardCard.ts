import type { Ranking } from "../engine/messages";
import { button, textButton } from "../ui/controls";
import type { Card } from "../ui/dialogStack";
import { type Child, h, spoken } from "../ui/dom";
import { icon } from "../ui/icons";
import { type Listed, type Period, Refusal } from "./api";
import { entryCard } from "./entryCard";
import { ownCard } from "./ownCard";
import { boardText, claimCode, message, nameOf, rankText, timeText } from "./parts";
import { explain, type Scope } from "./scope";
import { fetchStandings, type Standings } from "./standings";

const periods = [
	["day", "periodDay"],
	["week", "periodWeek"],
	["all", "periodAll"],
] as const;

/** How many are listed at first, and when the player asks for more. */
const firstLimit = 10;
const longLimit = 100;

/** The piece that stands on each step of the podium, and its size in em. */
const champions = [
	[10, 3.7],
	[8, 3],
	[6, 2.7],
] as const;

/** The top of a board, and the player's place in it. It returns what draws the card, as the choices outlive each drawing. */
export function boardCard(scope: Scope, first?: string): () => Card {
	const { ui, ledger } = scope;
	const rankings = (): Ranking[] => ui.engine.ask.rankings(ui.text.code);
	let board = first ?? (rankings().find(({ current }) => current) ?? rankings()[0])?.board ?? "";
	let period: Period = "all";
	let limit = firstLimit;
	let standings: Standings | undefined;
	let failure: unknown;
	/** What was last asked for. The player's own scores are part of it, since sending or removing one changes the answer. */
	let asked = "";
	let loading = false;

	/** A Daily has one day, and a contest that closes has one ranking. */
	const hasPeriods = (): boolean =>
		!board.includes("-") || (board.startsWith("level-") && standings !== undefined && !standings.until);

	const load = async (): Promise<void> => {
		const question = [board, period, limit, ledger.kept.own.filter(({ id }) => id).length].join();
		if (question === asked) return;
		[asked, loading, failure] = [question, true, undefined];
		const answer = await fetchStandings(scope, board, period, limit).catch((error: unknown) => {
			if (question === asked) failure = error;
			return undefined;
		});
		if (question !== asked) return;
		[standings, loading] = [answer, false];
		scope.redraw();
	};

	const choice = (action: string, label: string, chosen: boolean, choose: () => void): HTMLElement =>
		button(
			action,
			{ "aria-pressed": String(chosen) },
			() => {
				choose();
				limit = firstLimit;
				scope.redraw();
			},
			h("span", {}, label),
		);

	const choices = (): Child[] => {
		const { text } = ui;
		const boards = rankings().map((ranking) =>
			choice(
				`board-${ranking.level ? "level" : ranking.mode}-tab`,
				ranking.level ? boardText(ui, ranking.board) : text.mode(ranking.mode).name,
				ranking.board === board,
				() => {
					[board, period] = [ranking.board, "all"];
				},
			),
		);
		const spans = periods.map(([value, label]) =>
			choice(`period-${value}`, text.say(label), value === period, () => {
				period = value;
			}),
		);
		return [
			boards.length > 1 &&
				h("div", { class: "choice", role: "group", "aria-label": text.say("modes") }, ...boards),
			hasPeriods()
				? h("div", { class: "choice", role: "group", "aria-label": text.say("period") }, ...spans)
				: caption(),
		];
	};

	const caption = (): HTMLElement => {
		const { until, closed } = standings ?? {};
		const words = until
			? ui.text.say(closed ? "closedAt" : "closesAt", timeText(ui, until))
			: boardText(ui, board);
		return h(
			"p",
			{ class: "ranking-caption" },
			icon(until || board.startsWith("level-") ? "flag" : "daily"),
			words,
		);
	};

	const entry = (listed: Listed, kind: string, ...face: Child[]): HTMLElement => {
		const mine = listed.id === standings?.mine?.id;
		const shown = board;
		return h(
			"li",
			{},
			button(
				`entry-${listed.id}`,
				{ class: kind, "data-mine": mine },
				() => ui.dialogs.open(entryCard(scope, shown, listed)),
				...face,
				mine && spoken(ui.text.say("you")),
			),
		);
	};

	const step = (listed: Listed, place: number): HTMLElement => {
		const [tier, size] = champions[place] ?? champions[0];
		return entry(
			listed,
			"step",
			h("span", { class: "place" }, rankText(ui, listed.rank)),
			ui.pieces.create(tier, size),
			nameOf(listed.name),
			h("b", {}, ui.text.number(listed.score)),
		);
	};

	const row = (listed: Listed): HTMLElement =>
		entry(
			listed,
			"ranked",
			h("span", { class: "place" }, rankText(ui, listed.rank)),
			nameOf(listed.name),
			h("b", {}, ui.text.number(listed.score)),
		);

	const rest = ({ scores, near }: Standings): Child[] => {
		const more = (): void => {
			limit = longLimit;
			scope.redraw();
		};
		const adjoins = near[0]?.rank === scores.length + 1;
		const rows = [...scores.slice(champions.length), ...(adjoins ? near : [])];
		return [
			rows.length > 0 && h("ol", { class: "ranks" }, ...rows.map(row)),
			scores.length === firstLimit && limit === firstLimit
				? button("more", { class: "ranks-gap" }, more, icon("more"), ui.text.say("topMany", longLimit))
				: near.length > 0 && !adjoins && h("div", { class: "ranks-gap", "aria-hidden": true }, "···"),
			near.length > 0 && !adjoins && h("ol", { class: "ranks" }, ...near.map(row)),
		];
	};

	const ownPlace = (mine: Listed): HTMLElement => {
		const claim = ledger.kept.own.find(({ id }) => id === mine.id)?.claim ?? "";
		const rank = h(
			"span",
			{},
			h("small", {}, ui.text.say("yourRank")),
			" ",
			h("b", {}, rankText(ui, mine.rank)),
		);
		return h("p", { class: "own-place", role: "status" }, rank, claimCode(ui, claim));
	};

	const nothing = (): HTMLElement => {
		const { text } = ui;
		if (loading) return message(ui, 0, text.say("loading"));
		if (!failure) return message(ui, 3, text.say(standings?.closed ? "noEntries" : "beTheFirst"));
		const retry = (): void => {
			asked = "";
			scope.redraw();
		};
		const passing = !(failure instanceof Refusal);
		return message(
			ui,
			1,
			explain(ui, failure)[0],
			passing && textButton("retry", "restart", text.say("tryAgain"), retry),
		);
	};

	return () => {
		load();
		const { text } = ui;
		const shown = standings?.scores.length ? standings : undefined;
		const lower = shown ? rest(shown) : [];
		const free = firstLimit - Math.max(champions.length, shown?.scores.length ?? 0);
		const vacant = Array.from({ length: free }, () => h("div", { class: "vacant" }));
		const own =
			ledger.kept.own.length > 0 &&
			textButton("own-entries", "boxes", text.say("myEntries"), () => ui.dialogs.open(ownCard(scope)));
		const upper = [
			...choices(),
			hasPeriods() && standings?.until && caption(),
			shown
				? h(
						"ol",
						{ class: "podium", "aria-busy": loading },
						...shown.scores.slice(0, champions.length).map(step),
					)
				: nothing(),
			shown?.mine && ownPlace(shown.mine),
		];
		return {
			name: "rankings",
			mascot: ui.pieces.mascot(9),
			title: text.say(standings?.closed ? "finalResults" : "rankings"),
			body: [
				h("div", { class: "half" }, ...upper),
				h(
					"div",
					{ class: "half" },
					h("div", { class: "ranks-all", "aria-busy": loading }, ...lower, ...vacant),
					own,
				),
			],
		};
	};
}
