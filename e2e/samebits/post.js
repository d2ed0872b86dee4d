// Posts the hashes from a browser that no driver steers.
const result = await import("/golden.js").then(
	(module) => module.hashes,
	(error) => ({ error: String(error) }),
);
fetch("/result", { method: "POST", body: JSON.stringify(result) });
