/** What a button of the HUD or of a card may ask for. The flow decides what each leads to. */
export interface Actions {
	/** The pause button. It lifts a pause that a script made. */
	menu(): void;
	/** Pauses or resumes with no menu, as a script does. */
	setPaused(paused: boolean): void;
	showResult(): void;
	/** Starts the same kind of game afresh, or goes back to the player's own. */
	again(): void;
	/** Opens the picker. */
	pickMode(): void;
	switchMode(mode: string): void;
	/** Opens the campaign's map. */
	openMap(): void;
	/** Opens a room for a match by that rule. */
	invite(rule: string): void;
	/** Gives up the match in a room. */
	resign(): void;
	playLevel(level: number): void;
	/** Opens the card that sets up a match. */
	chooseRival(): void;
	/** Starts a match, and asks first if that `replaces` one in play. */
	playMatch(rival: string, rule: string, replaces: boolean): void;
	/** Leaves a replay or another game for the one that this page has. */
	goHome(): void;
	/** Opens the Daily of a date, such as 20270102. */
	playDay(date: number): void;
	resume(id: string): void;
	watch(record: string): void;
	challenge(record: string): void;
	playOn(): void;
}
