/** The one instrument: a sine or triangle note that is struck and dies away. */

export interface Note {
	/** In Hz. */
	pitch: number;
	gain: number;
	/** Seconds until it has died away. */
	length: number;
	/** The pitch at its end, as a multiple of the pitch at its start. */
	glide?: number;
	/** Seconds from now. */
	delay?: number;
	/** Seconds to full volume. */
	attack?: number;
	/** From -1, left, to 1. */
	pan?: number;
	wave?: OscillatorType;
}

const pentatonic = [0, 2, 4, 7, 9];
const middleC = 261.63;

/** The pitch of a degree of the major pentatonic scale from middle C. Any two of them agree, so chance cannot clash. */
export function degree(n: number): number {
	const octave = Math.floor(n / pentatonic.length);
	return middleC * 2 ** (octave + (pentatonic[n - octave * pentatonic.length] ?? 0) / 12);
}

export function strike(out: AudioNode, note: Note): OscillatorNode {
	const { pitch, gain, length, glide = 1, delay = 0, attack = 0.004, pan = 0, wave = "sine" } = note;
	const { context } = out;
	const start = context.currentTime + delay;
	const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
	oscillator.frequency
		.setValueAtTime(pitch, start)
		.exponentialRampToValueAtTime(pitch * glide, start + length);
	const envelope = new GainNode(context, { gain: 0 });
	envelope.gain
		.setValueAtTime(0, start)
		.linearRampToValueAtTime(gain, start + attack)
		.exponentialRampToValueAtTime(0.0001, start + length);
	const panner = new StereoPannerNode(context, { pan });
	oscillator.connect(envelope).connect(panner).connect(out);
	oscillator.addEventListener("ended", () => panner.disconnect());
	oscillator.start(start);
	oscillator.stop(start + length);
	return oscillator;
}
