export function dropInFrameAndTellTop() {
	addEventListener("message", (event) => {
		window.dropped = event.data;
	});
	customElements.whenDefined("accrete-game").then(async () => {
		const game = document.querySelector("accrete-game");
		await game.ready;
		top.postMessage(game.drop(50), "*");
	});
}
