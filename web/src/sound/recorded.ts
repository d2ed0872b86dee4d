/** A skin's own sounds and music. */

import type { EngineEvent } from "../engine/types";
import type { Skin } from "../skin/skin";

/** The sound that a skin has for an event, if any. */
export function recordingFor(event: EngineEvent, { sounds }: Skin): AudioBuffer | undefined {
	return (
		(event.type === "merge" && sounds.get(`tiers[${event.tier}].sound`)) || sounds.get(`sounds.${event.type}`)
	);
}

/** Plays recordings. Each cuts its own last playing short, so that a chain of merges does not pile them up. */
export class Recordings {
	readonly #out: AudioNode;
	readonly #playing = new WeakMap<AudioBuffer, AudioBufferSourceNode>();

	constructor(out: AudioNode) {
		this.#out = out;
	}

	play(buffer: AudioBuffer, at: number, longestSeconds: number): void {
		this.#playing.get(buffer)?.stop(at);
		const source = new AudioBufferSourceNode(this.#out.context, { buffer });
		source.connect(this.#out);
		source.start(at, 0, longestSeconds);
		this.#playing.set(buffer, source);
	}
}

/** A file of music, streamed in a loop. It goes through the mixer, since iOS ignores an element's own volume. */
export class Track {
	readonly url: string;
	readonly #audio = new Audio();

	constructor(url: string, context: AudioContext, out: AudioNode, failed: () => void) {
		this.url = url;
		Object.assign(this.#audio, {
			crossOrigin: "anonymous",
			loop: true,
			preload: "none",
			onerror: failed,
			src: url,
		});
		context.createMediaElementSource(this.#audio).connect(out);
	}

	get broken(): boolean {
		return this.#audio.error !== null;
	}

	setPlaying(playing: boolean): void {
		// A refusal for want of a gesture mends itself at the next one.
		if (playing) this.#audio.play().catch(() => undefined);
		else this.#audio.pause();
	}
}
