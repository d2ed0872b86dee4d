import { $, finish, game, press, sleep } from "../harness/helpers.js";

const shown = () => [...$(".game").querySelectorAll("*"), $(".game")].filter((e) => e.checkVisibility());
const describe = (element) => element.outerHTML.slice(0, 90);

async function open(action, card) {
	while (($("#card").dataset.card ?? "") !== card) {
		$(`[data-action=${action}]`)?.click();
		await sleep(20);
	}
}

// Lists what inspect finds in play and on each card, and shares the finished game on the way. It begins in the Daily.
export async function onEveryScreen(inspect) {
	const faults = [];
	const look = (where) => faults.push(...inspect().map((fault) => `${where}: ${fault}`));
	const visit = async (action, from, act) => {
		press(action);
		while ($("#card").dataset.card === from) await sleep(20);
		await act?.();
		look(action);
		await open("back", from);
	};
	game.drop(50);
	game.step(60);
	look("play");
	await open("menu", "menu");
	look("menu");
	for (const action of ["help", "settings", "games", "calendar", "achievements"]) await visit(action, "menu");
	await visit("my-games", "menu", async () => {
		while (!$(".thumbnail[data-painted]")) await sleep(20);
	});
	await open("resume", "");
	finish();
	while ($("#card").dataset.card !== "result") await sleep(20);
	look("result");
	await open("share", "share");
	look("share");
	window.posterCorner = $(".poster canvas").getContext("2d").getImageData(1, 1, 1, 1).data.slice(0, 3).join();
	$("[data-action=copy-text]")?.click();
	HTMLAnchorElement.prototype.click = function () {
		window.savedName = this.download;
	};
	press("save-picture");
	while (!window.savedName) await sleep(20);
	await game.restart({ mode: "puzzle", level: 1 });
	game.resume();
	look("a level");
	await open("modes", "modes");
	look("modes");
	await visit("mode-puzzle", "modes");
	game.resume();
	finish();
	look("a level's result");
	return faults;
}

// Whatever is written or spoken that names us or our worlds.
export function ourWords() {
	const ours = /accrete|\bworlds?\b|pebble|\bsun\b|mundo|guijarro|星/i;
	const labels = [...$(".game").querySelectorAll("[aria-label], [title]")].map(
		(e) => `${e.ariaLabel} ${e.title}`,
	);
	const texts = [$(".game").textContent, ...labels, window.copied?.split("\n")[0] ?? ""];
	if ($(":is(.brand, .splash) .lettering")) texts.push("the wordmark of Accrete");
	const otherStars = /星星|颗星|大金星/g; // those of a level, and a word for an upset
	return texts.filter((text) => ours.test(text.replace(otherStars, "")));
}

// Pictures of pieces that are not the test's red one.
export function ourPieces() {
	const isRed = (canvas) => {
		const [r, g] = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
		return r > 3 * g;
	};
	return [...$(".game").querySelectorAll(".piece[data-tier]")].filter((e) => !isRed(e)).map(describe);
}

function colorsIn(computed) {
	return [...computed.matchAll(/(rgba?\(|color\(srgb )([^)]*)/g)].map(([, form, numbers]) => {
		const [r, g, b, alpha = 1] = numbers.split(/[ ,/]+/).map(Number);
		return [...[r, g, b].map((value) => (form[0] === "c" ? 255 * value : value)), alpha];
	});
}

// Our purples, pinks and pastel blues have more blue than green, and the tests' colours never have.
export function ourColors() {
	const properties = ["color", "backgroundColor", "backgroundImage", "boxShadow", "stroke", "borderTopColor"];
	return shown().flatMap((element) =>
		[null, "::before", "::after"].flatMap((part) => {
			const style = getComputedStyle(element, part);
			const isOurs = (name) => colorsIn(style[name]).some(([, g, b, alpha]) => alpha > 0 && b > g + 8);
			const exempt = element.closest("[data-danger] .board, [data-urgent]");
			return exempt
				? []
				: properties.filter(isOurs).map((name) => `${name} ${style[name]} of ${describe(element)}`);
		}),
	);
}

function luminance(color) {
	const [r, g, b] = color.map((v) => (v <= 10.3 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4));
	return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

function backgroundOf(element) {
	const { backgroundImage, backgroundColor } = getComputedStyle(element);
	return (
		colorsIn(backgroundImage + backgroundColor).find((color) => color[3] === 1) ??
		backgroundOf(element.parentElement)
	);
}

// Text with less contrast than 4.5 to what lies behind it.
export function faintText() {
	return shown()
		.filter((e) => [...e.childNodes].some((node) => node instanceof Text && node.data.trim()))
		.filter((e) => !e.closest(".spoken, [aria-disabled=true]"))
		.flatMap((element) => {
			const [a, b] = [colorsIn(getComputedStyle(element).color)[0], backgroundOf(element)].map(luminance);
			const contrast = Math.max(a / b, b / a);
			return contrast < 4.5 ? [`contrast ${contrast.toFixed(2)} of ${describe(element)}`] : [];
		});
}

// Counts decoded sounds, keeps the length of each played one in tenths of a second, and the music's element.
export function spyOnRecordings() {
	Object.assign(window, { decoded: 0, played: [], music: null });
	const decode = BaseAudioContext.prototype.decodeAudioData;
	BaseAudioContext.prototype.decodeAudioData = function (bytes) {
		return decode.call(this, bytes).then((buffer) => {
			decoded++;
			return buffer;
		});
	};
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (...when) {
		played.push(Math.round(10 * this.buffer.duration));
		start.apply(this, when);
	};
	const play = HTMLMediaElement.prototype.play;
	HTMLMediaElement.prototype.play = function () {
		window.music = this;
		return play.call(this);
	};
}

export async function mergeTwo(tier) {
	await sleep(300); // sounds of one kind keep a gap
	await game.load({ mode: "classic", bodies: [48, 52].map((x) => ({ x, y: 10, tier })) });
}
