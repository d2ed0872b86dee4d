// Every screen of the game. The layout, accessibility and monkey tests go through this list, so a
// new screen needs only an entry here.

import { $, finish, game, pickMode, press, sleep } from "../harness/helpers.js";

// An entry is named for the card or the phase that it shows, with any variant after a comma. Each
// starts from a Daily with one drop.
const screens = {
	playing: () => {},
	"playing, Classic": () => game.restart({ mode: "classic" }),
	"playing, Avalanche": () => game.restart({ mode: "avalanche" }),
	"playing, a puzzle": () => game.restart({ mode: "puzzle", level: 2 }),
	"playing, a level with a clock": () =>
		game.load({
			mode: "orbit",
			level: { title: "Around the world", drops: 25, seconds: 90, goal: { score: 1500 }, stars: [20, 12] },
		}),
	map: () => pickMode("puzzle"),
	"result, a puzzle": async () => {
		await game.restart({ mode: "puzzle", level: 1 });
		await endLevel();
	},
	"result, a level": async () => {
		await game.load({ mode: "grand", level: { title: "Any drop wins", goal: { left: 1 }, stars: [2, 1] } });
		await endLevel();
	},
	versus: () => pickMode("versus"),
	"playing, two who have yet to join": () => startMatch({ rival: "local", rule: "timed" }),
	"playing, against a bot": async () => {
		await startMatch({ rival: "normal", rule: "attack" });
		game.drop(50);
	},
	"result, a match": async () => {
		await startMatch({ rival: "local", rule: "attack" });
		await endLevel();
	},
	paused: () => game.pause(),
	"confirm, leaving": () => pickMode("classic"),
	"confirm, an aid": () => press("hint"),
	modes: () => press("modes"),
	menu: () => press("menu"),
	settings: () => inMenu("settings"),
	help: () => inMenu("help"),
	result: showResult,
	share: () => showResult("share"),
	over: () => showResult("back"),
	games: async () => {
		await showResult("back");
		inMenu("games");
	},
	calendar: async () => {
		await showResult("back");
		inMenu("calendar");
	},
	achievements: () => inMenu("achievements"),
	"my-games": showMyGames,
	"confirm, deleting": async () => {
		await showMyGames();
		$("[data-action^=delete-]").click();
	},
	challenge: () => followLink(),
	replay: async () => {
		await followLink("watch");
		await until(() => shownScreen() === "replay");
		game.pause();
	},
	"playing, a challenge": async () => {
		await followLink("challenge");
		await until(() => $("#rival").checkVisibility());
	},
	"playing, with a notice": async () => {
		location.hash = `r=${game.record().slice(0, 40)}`;
		await until(() => $("[data-action=dismiss]"));
	},
};

export const screenNames = () => Object.keys(screens);

export const shownScreen = () => $("#card").dataset.card ?? $("[part=game]").dataset.phase;

// Goes to a screen from any other, on a page that opens links.
export async function showScreen(name) {
	history.replaceState(null, "", location.pathname);
	while ($("[data-action=dismiss]")) press("dismiss");
	await game.restart({ mode: "daily" });
	game.resume();
	game.drop(50);
	await screens[name]();
	await until(() => shownScreen() === name.split(",")[0]);
}

async function until(holds) {
	while (!holds()) await sleep(20);
}

function inMenu(action) {
	press("menu");
	press(action);
}

async function showResult(action) {
	finish();
	sessionStorage.finishedGame = game.record();
	await until(() => !$("[data-action=again]").ariaDisabled);
	if (action) press(action);
}

async function endLevel() {
	finish();
	await until(() => $("[data-action=again]") && !$("[data-action=again]").ariaDisabled);
}

async function startMatch(options) {
	await game.restart({ mode: "versus", ...options });
	await until(() => $(".panel"));
}

async function showMyGames() {
	await game.restart({ mode: "grand" });
	game.drop(30);
	inMenu("my-games");
}

async function followLink(action) {
	if (!sessionStorage.finishedGame) await showResult();
	location.hash = `r=${sessionStorage.finishedGame}`;
	await until(() => shownScreen() === "challenge");
	if (action) press(action);
}
