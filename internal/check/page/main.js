// What the check runs in a page, before the page's own scripts.

import * as click from "./click.js";
import { takeDisplay } from "./display.js";
import * as look from "./look.js";
import { takeScrolling } from "./scrolling.js";
import { errors, hearErrors } from "./stage.js";
import * as visit from "./visit.js";
import * as watch from "./watch.js";

// Nobody is there to answer a dialog, which would stop the page for ever.
for (const dialog of ["alert", "confirm", "prompt"]) window[dialog] = () => null;

if (window === top) {
	takeDisplay();
	takeScrolling();
	hearErrors();
	click.guardClicks();
	Object.defineProperty(window, Symbol.for("accrete.check"), {
		value: { click, errors, look, visit, watch },
	});
}
