import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
// The test takes this file from docs/embedding.md.
import { Game } from "./Game";

createRoot(document.querySelector("#root") as HTMLElement).render(
	<StrictMode>
		<Game />
	</StrictMode>,
);
