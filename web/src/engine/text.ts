import { EngineError } from "./types";

/** As shelf.MaxFileBytes. A larger file is refused unread. */
const maxFileBytes = 32 << 20;

/** Reads a file to import. */
export async function readImport(file: Blob): Promise<string> {
	if (file.size > maxFileBytes) throw new EngineError("import-invalid", "the file is over 32 MB");
	return readText(file);
}

/** Unlike `Blob.text`, a FileReader follows a byte-order mark, so it reads what Windows saves as UTF-16. */
export function readText(file: Blob): Promise<string> {
	return new Promise((resolve, reject) => {
		const reader = new FileReader();
		reader.onload = (): void => resolve(reader.result as string);
		reader.onerror = (): void => reject(new EngineError("import-invalid", String(reader.error?.message)));
		reader.readAsText(file);
	});
}
