// The imports that web/build adds when it bundles the element.

declare module "accrete:build" {
	/** Where the module that matches this script lies. */
	export const moduleURL: URL;
	/** Its size before compression, which is what a download's reader counts. */
	export const moduleBytes: number;
}

declare module "accrete:go" {
	/** The class in Go's wasm_exec.js. */
	export interface Go {
		importObject: WebAssembly.Imports;
		exit: (code: number) => void;
		exited: boolean;
		_scheduledTimeouts: Map<number, number>;
		run(instance: WebAssembly.Instance): Promise<void>;
	}
	/** Makes a runtime whose js.Global() is a private object with a few built-ins and these values. */
	export function createGo(values?: object): Go;
}

declare module "*.css" {
	const minified: string;
	export default minified;
}

declare module "*.svg" {
	const text: string;
	export default text;
}

declare module "*?all" {
	/** The default export of each file in the folder, by the file's name without its extension. */
	const files: Record<string, unknown>;
	export default files;
}
