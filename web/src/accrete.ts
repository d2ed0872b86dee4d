import { AccreteGame } from "./element";

export { AccreteGame };

// A page may hold two copies of this script, and a second definition would throw.
if (!customElements.get("accrete-game")) customElements.define("accrete-game", AccreteGame);
