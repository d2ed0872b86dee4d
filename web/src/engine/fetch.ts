/** Fetches the files that a host page names, and says in plain words why one did not come. */

export interface Fetched {
	blob: Blob;
	/** Where it came from, after any redirect. */
	url: string;
}

export async function fetchFile(url: string, maxBytes: number, signal: AbortSignal): Promise<Fetched> {
	const response = await fetch(url, { signal }).catch(async () => {
		throw new Error(await whyUnreachable(url, signal));
	});
	if (!response.ok) throw new Error(`the server answered ${response.status}`);
	let size = 0;
	const limit = new TransformStream<Uint8Array, Uint8Array>({
		transform(chunk, out): void {
			size += chunk.length;
			if (size > maxBytes) out.terminate();
			else out.enqueue(chunk);
		},
	});
	const blob = await new Response(response.body?.pipeThrough(limit), { headers: response.headers }).blob();
	if (size > maxBytes) throw new Error(`it is larger than ${maxBytes >> 20} MB`);
	return { blob, url: response.url };
}

/** A browser tells a script only that a request failed. One that asks to read nothing needs no CORS header. */
function whyUnreachable(url: string, signal: AbortSignal): Promise<string> {
	const unreachable =
		"it could not be fetched; check the address, the connection and the page's connect-src policy";
	return fetch(url, { method: "HEAD", mode: "no-cors", signal }).then(
		({ type }) =>
			type === "opaque"
				? "its server sends no CORS header (Access-Control-Allow-Origin) for this page"
				: unreachable,
		() => unreachable,
	);
}
