/** The campaign's files, which are fetched when the module first asks for them. */

export { default as levels } from "../../../game/campaign/levels?all";
