import { offerRankings, roomResult } from "../../online/online";
import { dailyResult } from "../daily";
import { versusResult } from "../versus";
import { levelResult } from "./levelResult";
import type { ResultAddition } from "./resultParts";

/** What kinds of game add to the result card, in the order in which they do. */
export const resultAdditions: ResultAddition[] = [
	dailyResult,
	levelResult,
	versusResult,
	roomResult,
	offerRankings,
];
