// Code generated from wasm/internal/message by go generate. DO NOT EDIT.

/** Kind says what the game on the board is. */
export type Kind = "own" | "earlier" | "seeded" | "scene" | "challenge" | "playedOn" | "takenOver" | "branch" | "guest" | "demo" | "replay" | "online";

/** Phase says which controls are shown. */
export type Phase = "playing" | "paused" | "over" | "replay";

/** Leaving says what becomes of a game when another takes the board. */
export type Leaving = "free" | "staysSaved" | "willBeLost" | "willForfeit";

/** Verdict is the headline of a game that has ended. */
export type Verdict = "gameOver" | "finished" | "newBest" | "won" | "lost" | "tied";

/** MenuIntent is what a key or a gamepad button asks of the menus. The directions, accept and back come from a gamepad while a menu is open. */
export type MenuIntent = "pause" | "restart" | "mute" | "undo" | "up" | "down" | "left" | "right" | "accept" | "back";

/** Aid is help that marks a game as assisted. */
export type Aid = "undo" | "hint";

/** News names something that the player should know. */
export type News = "assisted" | "branched" | "earlierDaily" | "padUnplugged" | "otherRules";

/** Code is the stable name of an error, for the menus to translate. */
export type Code = "no-webgl2" | "no-webassembly" | "no-simd" | "download-failed" | "crashed" | "bad-scene" | "bad-skin" | "bad-skin-file" | "bad-option" | "bad-invitation" | "unavailable" | "overtaken" | "record-truncated" | "record-altered" | "record-newer" | "record-too-large" | "record-invalid" | "record-other-rules" | "import-invalid" | "import-newer" | "json-comment" | "json-comma" | "json-quotes" | "json-number" | "json-twice" | "cannot-save" | "set-aside";

/** Device is what a player has joined with. */
export type Device = "none" | "letters" | "arrows" | "mouse" | "touch" | "pad";

/** Deed is what stones do. */
export type Deed = "sent" | "cancelled" | "queued" | "fell" | "crumbled";

/** Stage is how far the player has come in a room. */
export type Stage = "lobby" | "playing" | "over" | "closed";

/** Presence is where the other player of a room is. */
export type Presence = "empty" | "here" | "hidden" | "cut" | "gone";

/** Ending is why a room's match is over. */
export type Ending = "played" | "resigned" | "timedOut" | "fouled";

/** Material is what an obstacle is made of. */
export type Material = "none" | "plain" | "springy" | "slippery";

/** Aids are those that both the mode and the page allow. */
export interface Aids {
	reserve: boolean;
	undo: boolean;
	hint: boolean;
}

/** Position is how far a replay has been shown. */
export interface Position {
	step: number;
	steps: number;
	speed: number;
}

/** Rival is the other side of a challenge. */
export interface Rival {
	/** After as many drops as the player has made. */
	score: number;
	final: number;
}

/** Versus is how a match of two seats stands. */
export interface Versus {
	/** "attack" or "timed". */
	rule: string;
	/** The player's own seat. */
	mine: number;
	/** Two people play at this screen. */
	shared: boolean;
	sides: Array<Side>;
	/** The rounds that take the match. */
	toWin: number;
	/** The one on the boards, from 1. */
	round: number;
	/** The countdown, or 0. */
	count: number;
	secondsLeft: number | null;
	/** The round on the boards has ended. A drawn one has no winner. */
	decided: boolean;
	roundWinner: number | null;
	winner: number | null;
	/** The page picks one, by giving the canvas its shape. */
	beside: Arrangement;
	/** The page picks one, by giving the canvas its shape. */
	inset: Arrangement;
}

/** Arrangement is a shape of the canvas, and where each seat's board lies on it. */
export interface Arrangement {
	width: number;
	height: number;
	boards: Array<Rect>;
}

/** Rect is measured from the top left. */
export interface Rect {
	x: number;
	y: number;
	w: number;
	h: number;
}

/** Side is one seat of a match. */
export interface Side {
	/** "local", "online", or the name of a bot. */
	player: string;
	/** What has the seat, if the screen is shared. */
	device: Device;
	/** Queued counts the stones that wait to fall. */
	score: number;
	/** Queued counts the stones that wait to fall. */
	wins: number;
	/** Queued counts the stones that wait to fall. */
	queued: number;
	danger: number;
	next: Array<number | null>;
	reserve: number | null;
	canSwap: boolean;
}

/** Rivals is the rival and the rule of the player's last match, and how all have ended. */
export interface Rivals {
	rival: string;
	rule: string;
	tallies: Array<Tally>;
}

/** Tally counts the matches against one rival. */
export interface Tally {
	rival: string;
	wins: number;
	losses: number;
}

/** Room is the player's place in a room. */
export interface Room {
	code: string;
	/** Changes whenever the room has to be dialled afresh. */
	visit: number;
	stage: Stage;
	/** The room has answered on this connection; or it has not, and one has failed. */
	linked: boolean;
	/** The room has answered on this connection; or it has not, and one has failed. */
	failed: boolean;
	/** The player has opened the room, and nobody has come. */
	inviting: boolean;
	friend: Presence;
	/** The player's board is waiting for the friend's. */
	held: boolean;
	/** The seconds that are left to whoever holds up the match. */
	late: number | null;
	/** The seconds that are left to whoever holds up the match. */
	friendLate: number | null;
	ending: Ending;
	/** Who wants a rematch. */
	again: boolean;
	/** Who wants a rematch. */
	friendAgain: boolean;
	/** The code with which the room has turned the player away, or "", and its cause in English. */
	refusal: string;
	/** The code with which the room has turned the player away, or "", and its cause in English. */
	cause: string;
}

/** Level is what a level asks of its player. */
export interface Level {
	/** Its place in the campaign, or 0. */
	number: number;
	title: string;
	/** An object of titles by language tag. */
	titles: unknown;
	/** The mode whose box and pieces it has. */
	mode: string;
	/** "tier", "score", "left", or "" if it is played for its score. */
	goal: string;
	target: number;
	/** The most drops for that many stars, or 0. */
	twoStars: number;
	/** The most drops for that many stars, or 0. */
	threeStars: number;
	/** The limit, or 0. */
	drops: number;
	/** The limit, or 0. */
	seconds: number;
}

/** Standing is how the level on the board is going. */
export interface Standing {
	/** In the terms of its goal: the nearest tier made, the score, or the pieces on the board. */
	progress: number;
	/** What a win earns now. */
	stars: number;
	/** A hint has been taken, which withholds the third star. */
	helped: boolean;
	/** A hint has been taken, which withholds the third star. */
	won: boolean;
	/** No level of the campaign follows. */
	last: boolean;
	best: LevelBest;
}

/** MapLevel is a level of the campaign. */
export interface MapLevel {
	level: Level;
	best: LevelBest;
	chapter: number;
	/** The stars that open it. */
	needs: number;
	/** It is the one that the player has come to. */
	current: boolean;
	inPlay: boolean;
	board: Board;
}

/** LevelBest is the most stars, the fewest drops of a win and the best score that the player has had in a level. */
export interface LevelBest {
	stars: number;
	drops: number;
	score: number;
}

/** Today is the player's own calendar day. */
export interface Today {
	/** As 20270102. */
	date: number;
	/** Today's Daily has been finished. */
	done: boolean;
	/** Days on end with a finished Daily, up to today or yesterday. */
	streak: number;
}

/** Day is how a date's Daily has been played. */
export interface Day {
	attempts: number;
	/** It was finished in time to count for the streak. */
	done: boolean;
	/** The best score of any attempt that had no help. */
	best: number;
	/** The scores that bronze, silver and gold take. The last is the par, which is 0 until it is known. */
	targets: Array<number>;
	/** From 0 for none to 3 for gold. This and all below are the first attempt's. */
	medal: number;
	ended: boolean;
	assisted: boolean;
	late: boolean;
	score: number;
	drops: number;
	/** Empty if it is not known. */
	pace: Array<number>;
}

/** Lifetime is the statistics and the achievements of the modes on offer. */
export interface Lifetime {
	modes: Array<Totals>;
	achievements: Array<Achievement>;
	/** The days with bronze, with silver and with gold. */
	medals: Array<number>;
	longestStreak: number;
}

/** Totals sum a mode's games. */
export interface Totals {
	mode: string;
	games: number;
	drops: number;
	merges: number;
	points: number;
	/** The longest chain, and the highest tier or -1. */
	chain: number;
	/** The longest chain, and the highest tier or -1. */
	largest: number;
}

/** Achievement is a goal and how near the player has come. */
export interface Achievement {
	name: string;
	/** "" if it is of no one mode. */
	mode: string;
	progress: number;
	goal: number;
	/** When it was earned, in milliseconds since 1970, or 0. */
	at: number;
}

/** ModeInfo is a mode's row of data, as far as menus need it. */
export interface ModeInfo {
	name: string;
	/** How many tiers its ladder has. */
	tiers: number;
	/** How many of them are dealt. */
	dealt: number;
	/** Two of the top tier merge too, and vanish. */
	topMerges: boolean;
	/** The limit, or 0. */
	drops: number;
	/** The limit, or 0. */
	seconds: number;
	/** Its seed is the date. */
	dated: boolean;
	/** Its games can be watched and shared as a link. */
	replay: boolean;
}

/** Attributes are what an element's page asks of it. */
export interface Attributes {
	/** As written, or "". */
	mode: string;
	/** As written, or "". */
	firstMode: string;
	/** As written, or "". */
	seed: string;
	/** The text of the scene file, if HasScene. */
	scene: string;
	hasScene: boolean;
	/** Tells this visit from others in the tab: a reload has the same. */
	address: string;
	/** The page's games that share this one's storage, in the document's order. */
	elements: Array<Element>;
	/** This game's place among them. */
	index: number;
}

/** Element is one of the games on a page. */
export interface Element {
	id: string;
	/** Its attribute when it first loaded a game, or "". */
	mode: string;
	/** It has no seed, scene or autoplay, and so shows a player's own game. */
	plain: boolean;
	/** It was added after another had begun to run. */
	late: boolean;
}

/** Key is a keyboard event. */
export interface Key {
	key: string;
	code: string;
	down: boolean;
	repeat: boolean;
	shift: boolean;
	/** The focus is on a button, which Space and Enter belong to. */
	onControl: boolean;
}

/** RecordInfo is what replaying a record gave. */
export interface RecordInfo {
	mode: string;
	score: number;
	drops: number;
	largest: number;
	over: boolean;
	assisted: boolean;
	level: Level | null;
	stars: number;
	/** False when it was made under other rules: it opens, but cannot be watched or challenged. */
	verified: boolean;
}

/** Ranking is a board of a server's rankings that this page has games for. */
export interface Ranking {
	/** Its name in the API. */
	board: string;
	mode: string;
	/** It is a level's, which may have a title. */
	level: boolean;
	title: string;
	/** The day of a dated mode's, as 20270102. */
	date: number | null;
	/** The game on the board belongs to it. */
	current: boolean;
	/** That game is the player's own, finished and unassisted. */
	sendable: boolean;
}

/** Summary is the game that Record gives, which for a replay is the whole of it. */
export interface Summary {
	score: number;
	over: boolean;
	assisted: boolean;
	/** It is someone else's. */
	theirs: boolean;
}

/** FinishedGame is a game among the scores. */
export interface FinishedGame {
	score: number;
	/** When it ended, in milliseconds since 1970. */
	at: number;
	/** It has its mode's best score. */
	best: boolean;
	assisted: boolean;
	/** It was played under rules that the mode no longer has. */
	earlierRules: boolean;
	/** Who had the second seat of a match, or "". */
	rival: string;
	/** Empty in a mode with no replays. */
	record: string;
}

/** UnfinishedGame is a game that can be resumed. */
export interface UnfinishedGame {
	id: string;
	mode: string;
	kind: Kind;
	score: number;
	drops: number;
	/** When it was last played, in milliseconds since 1970. */
	at: number;
	/** The date that it belongs to, if its mode is dated. */
	date: number | null;
	assisted: boolean;
	onBoard: boolean;
	/** Who has the second seat of a match, or "". */
	rival: string;
	level: Level | null;
}

/** Board is a saved game's board, to make a small picture of. */
export interface Board {
	width: number;
	height: number;
	line: number;
	/** The radius of a core in the middle, around which the line is a ring; or 0. */
	core: number;
	pieces: Array<Piece>;
	segments: Array<Segment>;
}

/** Segment is a peg of a Board, or a straight piece of a rail. */
export interface Segment {
	fromX: number;
	fromY: number;
	toX: number;
	toY: number;
	r: number;
	material: Material;
}

/** Piece is a body of a Board. */
export interface Piece {
	x: number;
	y: number;
	r: number;
	/** Null for a plain ball. */
	tier: number | null;
}

/** SkinInfo is what the page needs of a skin file. */
export interface SkinInfo {
	title: string;
	/** Of the first few tiers. Any may be "". */
	names: Array<string>;
	/** It has a name or pieces of its own, so nothing speaks of ours. */
	branded: boolean;
	files: Array<SkinFile>;
	/** The limits of each file. */
	maxFileBytes: number;
	/** The limits of each file. */
	maxPixels: number;
}

/** SkinFile is a picture or a sound that a skin names. */
export interface SkinFile {
	/** Such as "tiers[2].image". */
	place: string;
	/** Relative to the skin file. */
	href: string;
	/** "sound", "picture", or "disc" for a picture that is cropped to the square in its middle. */
	kind: string;
	/** The longest side at which a picture is kept, in pixels. */
	side: number;
}

/** SkinPicture is a picture that has been decoded. */
export interface SkinPicture {
	place: string;
	width: number;
	height: number;
}

/** HostColors are the host page's custom properties, each as #rrggbb or "". */
export interface HostColors {
	accent: string;
	background: string;
	panel: string;
	text: string;
}

/** Palette is a skin.Palette, with each colour as #rrggbb. */
export interface Palette {
	dark: boolean;
	background: string;
	panel: string;
	key: string;
	well: string;
	lip: string;
	text: string;
	soft: string;
	caption: string;
	title: string;
	accent: string;
	onAccent: string;
	accentLip: string;
	frame: string;
	danger: string;
	outline: string;
}

/** Hud is everything that is shown around the board. It is sent when it has changed, so every field is as coarse as its display. */
export interface Hud {
	type: "hud";
	/** Null for a plain scene, in which nothing is dropped. */
	mode: string | null;
	/** The modes on offer, separated by spaces. */
	offered: string;
	aids: Aids;
	kind: Kind;
	seed: number;
	/** The box in world units. The canvas must be given this shape. */
	width: number;
	/** The box in world units. The canvas must be given this shape. */
	height: number;
	score: number;
	/** The mode's best score, this game included once it has ended. */
	best: number;
	held: number | null;
	reserve: number | null;
	/** Null where no piece will come. */
	next: Array<number | null>;
	/** The highest tier made or dropped so far, or -1. */
	largest: number;
	longestChain: number;
	drops: number;
	dropsLeft: number | null;
	secondsLeft: number | null;
	/** How much of the danger timer has run, from 0 to 1 in tenths. */
	danger: number;
	/** The tier that the held piece would first touch; null for the floor. */
	under: number | null;
	/** It is a stone, which has no tier. */
	underIsStone: boolean;
	/** The player's aim in whole percent of the box's width, or in degrees if round. A pointer's move alone brings no new HUD. */
	aim: number;
	/** Pieces fall toward a centre, and an aim is an angle. */
	round: boolean;
	/** Holding the button keeps dropping, too fast to tell of each piece. */
	pours: boolean;
	phase: Phase;
	/** A person has the board: it is no plain scene, replay or demonstration. */
	played: boolean;
	/** The board takes a player's moves now. */
	steerable: boolean;
	/** The clock waits for the player's first press. */
	waiting: boolean;
	canSwap: boolean;
	canUndo: boolean;
	canHint: boolean;
	/** A hint is being searched for. */
	thinking: boolean;
	/** The game has moves that can be shown again. */
	canWatch: boolean;
	/** The game can begin afresh. Otherwise the way on is back to the player's own. */
	canRestart: boolean;
	/** It is not the game that this page opens for its mode. */
	away: boolean;
	/** What becomes of the game if another takes the board. */
	leaving: Leaving;
	assisted: boolean;
	/** The game went on from a stored board instead of its moves. */
	unverified: boolean;
	over: boolean;
	/** Set once a game that a person played has ended. */
	verdict: Verdict | null;
	paused: boolean;
	autoplay: boolean;
	/** The WebGL context is lost, and the game waits for it. */
	contextLost: boolean;
	replay: Position | null;
	rival: Rival | null;
	level: Level | null;
	/** With two seats, the rest is of the player's own, and the box is that of both side by side. */
	versus: Versus | null;
	room: Room | null;
	/** In that level, if there is one. */
	standing: Standing;
	/** The date of the game on the board, if its mode is dated, as 20270102. */
	date: number | null;
	today: Today;
	/** Which attempt at its date's Daily the game is, and that date's par. Each is 0 if there is none. */
	attempt: number;
	/** Which attempt at its date's Daily the game is, and that date's par. Each is 0 if there is none. */
	par: number;
}

/** Drop tells of a piece that was let go. */
export interface Drop {
	type: "drop";
	seat: number;
	x: number;
	tier: number;
}

/** Impact is the hardest bounce of a step. */
export interface Impact {
	type: "impact";
	seat: number;
	x: number;
	/** The radius, as a share of the box's width. */
	size: number;
	/** In units/s. */
	speed: number;
	/** Of what was hit. */
	material: Material;
}

/** Merge tells of a pair that merged. */
export interface Merge {
	type: "merge";
	seat: number;
	x: number;
	y: number;
	/** Of the piece made. */
	tier: number;
	points: number;
	/** Counts from 1. */
	chain: number;
	/** It was a pair of the top tier, and made no piece. */
	vanished: boolean;
	/** What the chain has multiplied the points by; 1 where chains do not pay. */
	multiplier: number;
}

/** Danger tells that the pile has stayed over the line, or is under it again. */
export interface Danger {
	type: "danger";
	seat: number;
	on: boolean;
}

/** Stones tells what stones have done on a seat's board. */
export interface Stones {
	type: "stones";
	seat: number;
	did: Deed;
	count: number;
}

/** Over tells of the end of a game. */
export interface Over {
	type: "over";
	score: number;
	mode: string;
	seed: number;
	assisted: boolean;
	/** The seat that has won a match of two. */
	winner: number | null;
	/** Empty in a replay. */
	record: string;
}

/** Swap tells that the held piece was traded for the reserve. */
export interface Swap {
	type: "swap";
	seat: number;
}

/** Undo tells that a drop was taken back. */
export interface Undo {
	type: "undo";
}

/** Hint tells of the drop that the bot suggests. */
export interface Hint {
	type: "hint";
	x: number;
}

/** Start tells that another game is on the board. */
export interface Start {
	type: "start";
}

/** Menu tells what a key or a gamepad button asks of the menus. */
export interface Menu {
	type: "menu";
	intent: MenuIntent;
}

/** Confirm tells that the player has asked for an aid that would be the first to assist the game. It is not given. */
export interface Confirm {
	type: "confirm";
	aid: Aid;
}

/** WantLevels asks the page for the campaign. */
export interface WantLevels {
	type: "wantLevels";
}

/** ToRoom is a message for the page to send to the room, in base64. */
export interface ToRoom {
	type: "toRoom";
	message: string;
}

/** Stored tells that the settings, the scores or the list of games may have changed. */
export interface Stored {
	type: "stored";
}

/** Earned tells of an achievement. */
export interface Earned {
	type: "earned";
	name: string;
}

/** Notice is news for the player. */
export interface Notice {
	type: "notice";
	news: News;
}

/** Fault is an error that the game survives. The player and the host are told. */
export interface Fault {
	type: "fault";
	code: Code;
	/** The cause, in English. */
	message: string;
}

/** All that the module sends unasked. */
export type Message = Hud | Drop | Impact | Merge | Danger | Stones | Over | Swap | Undo | Hint | Start | Menu | Confirm | WantLevels | ToRoom | Stored | Earned | Notice | Fault;

/** All that the module can be asked. A refusal is thrown, or rejects the promise. */
export interface Commands {
	/** Resize gives the canvas's size in device pixels. */
	resize(width: number, height: number): void;
	setLook(dark: boolean, reducedMotion: boolean): void;
	/** SetHidden says that the game is off screen, where nothing runs. */
	setHidden(hidden: boolean): void;
	setContextLost(lost: boolean): void;
	/** Picture draws the board without the hand, or the last of a replay, that many pixels wide, for the bridge to hand over. */
	picture(width: number): void;
	/** Key reports whether the game takes the key from the page. */
	key(key: Key): boolean;
	/** Release lets go of every key and button, as when the focus is lost. */
	release(): void;
	/** SetMenu says that a menu is open: the board takes no input, and a gamepad steers the menu. */
	setMenu(open: boolean): void;
	setPaused(paused: boolean): void;
	state(): unknown;
	/** Drop drops nothing for an x that is not a number. It and Swap act for the player's own seat unless given another. */
	drop(x: unknown, seat: unknown): boolean;
	swap(seat: unknown): boolean;
	undo(): boolean;
	/** PressUndo and PressHint are a player's wishes, which may lead to Confirm. */
	pressUndo(): void;
	pressHint(): void;
	/** TakeBack undoes a loss. */
	takeBack(): void;
	/** Hint marks the suggested drop on the board, and moves the aim there. */
	hint(): Promise<number>;
	/** Record is the game so far, or the whole of the one being watched. */
	record(): string;
	/** Pace is ten levels from 0 to 4: the points won in each tenth of the game's drops. */
	pace(): Array<number>;
	seek(step: number): void;
	/** SetSpeed takes from 1 to 16. */
	setSpeed(speed: number): void;
	/** ToggleReplay plays or pauses a replay, and starts one that has ended again. */
	toggleReplay(): void;
	/** SetOffer takes the attributes modes and aids as written. It may come before Start. */
	setOffer(modes: string, aids: string): void;
	/** Start must come before the rest. It opens the game that this tab had, or else the one that the attributes name. */
	start(attributes: Attributes, autoplay: boolean): Promise<void>;
	/** FollowAttributes opens the game that changed attributes name, saved or new. */
	followAttributes(attributes: Attributes): Promise<void>;
	setAutoplay(on: boolean): void;
	/** TakeOver gives the visitor the game that the bot is playing. */
	takeOver(): void;
	/** Restart starts the player's own game anew, by {mode, seed}, a puzzle by {mode, level}, or a match by {mode, rival, rule}. */
	restart(options: unknown): Promise<void>;
	/** Again starts the same kind of game afresh or, if it has no start to go back to, goes home. */
	again(): Promise<void>;
	/** GoHome opens the game that this page has for a mode, or with "" for the mode played last. */
	goHome(mode: string): Promise<void>;
	/** PlayDay opens the Daily of today or an earlier date, saved or new. */
	playDay(date: number): Promise<void>;
	/** Resume opens one of the unfinished games. */
	resume(id: string): Promise<void>;
	/** Load shows a parsed scene, which is not saved. */
	load(scene: unknown): void;
	/** Open goes on from the end of a record or a link, which is not saved. */
	open(record: string): Promise<void>;
	/** Inspect replays a record or a link out of sight. */
	inspect(record: string): Promise<RecordInfo>;
	/** Watch shows a record as a replay. One of other rules is played on from its board instead. */
	watch(record: string): Promise<void>;
	/** Challenge plays a record's pieces against its score. */
	challenge(record: string): Promise<void>;
	/** Cancel gives up on every game that is still being replayed. The one on the board stays. */
	cancel(): void;
	/** PlayOn turns the replay into an assisted game, from the step shown. */
	playOn(): void;
	summary(): Summary;
	/** Rankings lists the boards of the page's level, of its modes and of the game in play, with titles in a language. */
	rankings(language: string): Array<Ranking>;
	/** Refresh catches up with other tabs and with the date. If thorough, it also looks at what closed tabs and older releases have left. */
	refresh(thorough: boolean): void;
	/** Leave says that the page may be about to close. */
	leave(): void;
	/** SetLevels answers WantLevels with the parsed files by name, or with none and the cause. */
	setLevels(files: Record<string, unknown>, failure: string): void;
	/** FetchCampaign is done once Campaign has its levels. */
	fetchCampaign(): Promise<void>;
	campaign(): Array<MapLevel>;
	/** PlayLevel opens a level's game, saved or new. It counts from 1. */
	playLevel(number: number): Promise<void>;
	/** OpenRoom opens one for a rule, under a new code. */
	openRoom(rule: string): void;
	/** JoinRoom takes a code as it was typed, or a link. */
	joinRoom(code: string): void;
	/** LeaveRoom forfeits a match that is on, and goes home from it. */
	leaveRoom(): void;
	resign(): void;
	rematch(): void;
	setConnected(connected: boolean): void;
	/** HearRoom takes a message in base64. */
	hearRoom(message: string): void;
	modes(): Array<ModeInfo>;
	/** Finished lists a mode's kept games: the best, and then the others from the latest. */
	finished(mode: string): Array<FinishedGame>;
	/** Unfinished lists every game that can be resumed, the one played last first. */
	unfinished(): Array<UnfinishedGame>;
	board(id: string): Board;
	delete(id: string): void;
	/** Day gives the results of a date's Daily. A par that they lack is then worked out. */
	day(date: number): Day;
	/** WaitForPars is done once no par is being worked out. */
	waitForPars(): Promise<void>;
	lifetime(): Lifetime;
	rivals(): Rivals;
	/** Settings have no meaning to the module. */
	settings(): Record<string, unknown>;
	/** SaveSettings stores these and keeps the others. */
	saveSettings(changed: Record<string, unknown>): void;
	/** ExportFile is the text of a file with everything of the player's. */
	exportFile(): string;
	/** ImportFile merges such a file, erases nothing, and is done once that is stored. */
	importFile(text: string): Promise<void>;
	/** Unreadable is the text of a file with the data that was set aside, or "". */
	unreadable(): string;
	deleteUnreadable(): void;
	/** ReadSkin checks the text of a skin file. */
	readSkin(text: string): SkinInfo;
	/** SetSkin draws the board with a skin, and those of its pictures that the bridge holds. It returns the light and the dark palette, or none if the colours stay ours. */
	setSkin(text: string, pictures: Array<SkinPicture>, host: HostColors): Array<Palette>;
	/** WhyUnreadable knows some formats by the start of a picture that did not decode. For others it gives "". */
	whyUnreadable(head: string): string;
}

/** Whether each command is answered later. */
export const deferred: Record<keyof Commands, boolean> = {
	resize: false,
	setLook: false,
	setHidden: false,
	setContextLost: false,
	picture: false,
	key: false,
	release: false,
	setMenu: false,
	setPaused: false,
	state: false,
	drop: false,
	swap: false,
	undo: false,
	pressUndo: false,
	pressHint: false,
	takeBack: false,
	hint: true,
	record: false,
	pace: false,
	seek: false,
	setSpeed: false,
	toggleReplay: false,
	setOffer: false,
	start: true,
	followAttributes: true,
	setAutoplay: false,
	takeOver: false,
	restart: true,
	again: true,
	goHome: true,
	playDay: true,
	resume: true,
	load: false,
	open: true,
	inspect: true,
	watch: true,
	challenge: true,
	cancel: false,
	playOn: false,
	summary: false,
	rankings: false,
	refresh: false,
	leave: false,
	setLevels: false,
	fetchCampaign: true,
	campaign: false,
	playLevel: true,
	openRoom: false,
	joinRoom: false,
	leaveRoom: false,
	resign: false,
	rematch: false,
	setConnected: false,
	hearRoom: false,
	modes: false,
	finished: false,
	unfinished: false,
	board: false,
	delete: false,
	day: false,
	waitForPars: true,
	lifetime: false,
	rivals: false,
	settings: false,
	saveSettings: false,
	exportFile: false,
	importFile: true,
	unreadable: false,
	deleteUnreadable: false,
	readSkin: false,
	setSkin: false,
	whyUnreadable: false,
};
