/** The module's summary of the profile, in the shape that menus use. */

import type { KeptGame, ModeName, Profile, Settings } from "./types";

interface StoredGame {
	score: number;
	at: number;
	record: string;
}

export interface Summary {
	streak: number;
	settings: Settings;
	modes: Record<ModeName, { best: StoredGame[]; latest: StoredGame[] }>;
}

/** Each mode's best games come first, then those of its latest that are not among them. */
export function profileOf(summary: Summary): Profile {
	const profile: Profile = { best: {}, streak: summary.streak, games: [] };
	for (const mode of Object.keys(summary.modes) as ModeName[]) {
		const { best, latest } = summary.modes[mode];
		if (best[0]) profile.best[mode] = best[0].score;
		const others = latest.filter((game) => !best.some(({ at }) => at === game.at));
		for (const game of [...best, ...others]) {
			const { score, at: time, record } = game;
			profile.games.push({ mode, score, time, record, best: game === best[0] } satisfies KeptGame);
		}
	}
	return profile;
}
