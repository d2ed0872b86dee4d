import { degree, strike } from "./synth";

const beatSeconds = 0.46;
const beatsPerBar = 8;
/** Degrees of the scale on which a bar's chord may stand. */
const roots = [-5, -6, -7, -4, -8];

/** A tune that wanders over slow chords by chance, and so never repeats. The audio clock paces it, with no timer. */
export class Music {
	#out: AudioNode;
	#playing = false;
	#barRunning = false;
	#root = 0;
	#tune = 5;

	constructor(out: AudioNode) {
		const { context } = out;
		this.#out = new GainNode(context);
		const echo = new DelayNode(context, { delayTime: beatSeconds * 1.5 });
		this.#out
			.connect(echo)
			.connect(new GainNode(context, { gain: 0.35 }))
			.connect(echo);
		this.#out.connect(out);
		echo.connect(new GainNode(context, { gain: 0.4 })).connect(out);
	}

	setPlaying(playing: boolean): void {
		this.#playing = playing;
		if (playing && !this.#barRunning) this.#bar();
	}

	#bar(): void {
		this.#barRunning = this.#playing;
		if (!this.#playing) return;
		const length = beatSeconds * beatsPerBar;
		this.#root = (this.#root + 1 + pick(roots.length - 1)) % roots.length;
		const root = roots[this.#root] ?? 0;
		const bass = strike(this.#out, {
			pitch: degree(root),
			gain: 0.14,
			attack: 0.6,
			length,
			wave: "triangle",
		});
		bass.addEventListener("ended", () => this.#bar());
		for (const above of [3, 7]) {
			strike(this.#out, { pitch: degree(root + above), gain: 0.06, attack: 1.4, length: length * 2 });
		}
		for (let beat = 0; beat < beatsPerBar; beat++) {
			if (Math.random() > (beat % 2 === 0 ? 0.7 : 0.3)) continue;
			this.#tune = Math.max(2, Math.min(11, this.#tune + pick(5) - 2));
			const pan = Math.random() - 0.5;
			strike(this.#out, {
				pitch: degree(this.#tune),
				gain: 0.1,
				length: 1.8,
				delay: beat * beatSeconds,
				pan,
			});
		}
	}
}

function pick(count: number): number {
	return Math.floor(Math.random() * count);
}
