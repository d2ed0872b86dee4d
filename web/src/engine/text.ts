import { EngineError } from "./types";

/** Unlike `Blob.text`, a FileReader follows a byte-order mark, so it reads what Windows saves as UTF-16. */
export function readText(file: Blob): Promise<string> {
	return new Promise((resolve, reject) => {
		const reader = new FileReader();
		reader.onload = (): void => resolve(reader.result as string);
		reader.onerror = (): void => reject(new EngineError("import-invalid", String(reader.error?.message)));
		reader.readAsText(file);
	});
}
