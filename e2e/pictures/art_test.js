export async function drawPosters() {
	const go = new Go();
	go.importObject.accrete = new Proxy({}, { get: () => () => 0 }); // the game's imports, which posters never call
	await go.run((await WebAssembly.instantiateStreaming(fetch("/poster.wasm"), go.importObject)).instance);
}
