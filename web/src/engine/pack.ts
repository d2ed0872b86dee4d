/** Lays a JSON value out flat for the module, which rebuilds it in wasm/internal/browser/unpack_js.go. */

export type Packed = [numbers: Uint8Array, strings: string[]];

const tags = { null: 0, boolean: 1, number: 2, string: 3, array: 4, object: 5 } as const;

/** Twice what the largest scene needs. */
const maxNumbers = 2_000_000;
const maxDepth = 32;

/** What JSON cannot hold becomes null, and a member that is undefined is left out. Throws a RangeError. */
export function pack(root: unknown): Packed {
	const numbers: number[] = [];
	const strings = new Map<string, number>();

	function index(text: string): number {
		const known = strings.get(text);
		if (known !== undefined) return known;
		strings.set(text, strings.size);
		return strings.size - 1;
	}

	function add(value: unknown, depth: number): void {
		if (depth > maxDepth) throw new RangeError(`nested more than ${maxDepth} deep`);
		if (numbers.length > maxNumbers) throw new RangeError("too large: it holds over half a million values");
		if (typeof value === "number") numbers.push(tags.number, value);
		else if (typeof value === "boolean") numbers.push(tags.boolean, Number(value));
		else if (typeof value === "string") numbers.push(tags.string, index(value));
		else if (typeof value !== "object" || value === null) numbers.push(tags.null, 0);
		else if (Array.isArray(value)) {
			numbers.push(tags.array, value.length);
			for (const element of value) add(element, depth + 1);
		} else {
			const sizeAt = numbers.push(tags.object, 0) - 1;
			let size = 0;
			for (const key of Object.keys(value)) {
				const member = (value as Record<string, unknown>)[key];
				if (member === undefined) continue;
				numbers.push(index(key));
				add(member, depth + 1);
				size++;
			}
			numbers[sizeAt] = size;
		}
	}

	add(root, 0);
	return [new Uint8Array(new Float64Array(numbers).buffer), [...strings.keys()]];
}
