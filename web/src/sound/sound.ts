import type { Versus } from "../engine/messages";
import { EngineError, type EngineEvent, type Hud } from "../engine/types";
import { describe } from "../skin/files";
import { defaultSkin, type Skin } from "../skin/skin";
import { Timer } from "../ui/dom";
import type { Preferences } from "../ui/preferences";
import { buzzFor, isSupernova, merge, notesFor, warning } from "./effects";
import { Music } from "./music";
import { Recordings, recordingFor, Track } from "./recorded";
import { type Note, strike } from "./synth";

/** The least time between two sounds of one kind, so that an avalanche patters rather than roars. */
const leastGapSeconds = 0.05;

/** A running context keeps the device's audio awake, so it rests after this long without a note. The longest effect is shorter. */
const restMillis = 4000;

/** A context that has not started this long after it was asked to is waiting for a gesture. */
const lockMillis = 400;

interface Mixer {
	context: AudioContext;
	effects: GainNode;
	tune: GainNode;
	music: Music;
	recordings: Recordings;
	/** A skin's music, which plays in place of ours. */
	track?: Track | undefined;
}

/** Sound and vibration. No audio context exists until the player has touched the game. */
export class Sound {
	/** Whether the browser holds the sound back until a tap, as iOS does for a player who only drags. */
	locked = false;
	onLockChange: (() => void) | undefined;
	/** Gives an event its notes in a match of two, from its usual ones. */
	inMatch: ((event: EngineEvent, versus: Versus, usual: Note[]) => Note[]) | undefined;

	#preferences: Preferences;
	#report: (error: Error) => void;
	#skin = defaultSkin;
	#mixer: Mixer | undefined;
	#hud: Hud | undefined;
	#visible = true;
	#rest: Timer;
	#lock: Timer;
	#last = new Map<string, { time: number; chain: number }>();

	constructor(
		gestures: EventTarget,
		preferences: Preferences,
		signal: AbortSignal,
		report: (error: Error) => void,
	) {
		this.#report = report;
		this.#preferences = preferences;
		this.#rest = new Timer(signal);
		this.#lock = new Timer(signal);
		// Phones suspend audio for a call or the lock screen, and let it resume only inside a gesture.
		// Browsers differ in which events count as one.
		for (const type of ["pointerup", "touchend", "click", "keydown"]) {
			gestures.addEventListener(type, () => this.#wake(), { signal, capture: true, passive: true });
		}
		document.addEventListener("visibilitychange", () => this.followPreferences(), { signal });
		signal.addEventListener("abort", () => {
			this.#mixer?.track?.setPlaying(false);
			this.#mixer?.context.close();
			this.#mixer = undefined;
		});
	}

	setVisible(visible: boolean): void {
		this.#visible = visible;
		this.followPreferences();
	}

	setSkin(skin: Skin): void {
		this.#skin = skin;
		this.followPreferences();
	}

	followPreferences(): void {
		const mixer = this.#mixer;
		if (!mixer) return;
		const { soundVolume, musicVolume } = this.#preferences.chosen;
		mixer.effects.gain.value = loudness(soundVolume);
		mixer.tune.gain.value = loudness(musicVolume);
		this.#setMusic(mixer, this.#audible && musicVolume > 0);
		this.#run(mixer, this.#audible);
	}

	#setMusic(mixer: Mixer, playing: boolean): void {
		const url = this.#skin.music;
		if (url !== (mixer.track?.url ?? "")) {
			const cause = "it did not load, has no CORS header, or is not a sound that this browser can play";
			const failed = (): void => {
				this.#report(new EngineError("bad-skin-file", `${describe("music", url)}: ${cause}`));
				this.followPreferences();
			};
			mixer.track?.setPlaying(false);
			mixer.track = url ? new Track(url, mixer.context, mixer.tune, failed) : undefined;
		}
		mixer.track?.setPlaying(playing);
		mixer.music.setPlaying(playing && (mixer.track?.broken ?? true));
	}

	show(hud: Hud): void {
		const last = this.#hud;
		this.#hud = hud;
		if (!last || hud.over || hud.autoplay || hud.versus) return;
		if (hud.danger > last.danger) this.play("warning", warning(hud.danger));
		const left = hud.secondsLeft ?? Number.POSITIVE_INFINITY;
		if (left <= 5 && left !== last.secondsLeft) this.play("warning", warning(1 - left / 5));
	}

	hear(event: EngineEvent): void {
		const hud = this.#hud;
		if (!hud || hud.autoplay) return;
		// A gamepad's press is no DOM event.
		if (event.type === "drop" && hud.chosen && this.#mixer?.context.state !== "running") this.#wake();
		const { versus } = hud;
		const usual = notesFor(event, hud);
		// A recording sounds the same from either side, so only the first has the skin's.
		const second = versus && "seat" in event && event.seat !== versus.mine;
		const sound =
			(!second && recordingFor(event, this.#skin)) ||
			(versus && this.inMatch?.(event, versus, usual)) ||
			usual;
		// It is a kind of its own, so that no merge just before it can crowd it out.
		const kind = isSupernova(event, hud) ? "supernova" : event.type;
		this.play(
			`${kind} ${second} ${"did" in event && event.did}`,
			sound,
			event.type === "merge" ? event.chain : 0,
		);
		const buzz = (!second || versus.shared) && buzzFor(event);
		const constant = event.type === "merge" && hud.pours;
		if (buzz && !constant && !hud.replay && this.#preferences.chosen.vibration && hasBeenTouched()) {
			navigator.vibrate?.(buzz);
		}
	}

	/** Lets the player hear the volume that they have set. */
	sample(): void {
		this.play("sample", merge(2, 1, 0));
	}

	get #audible(): boolean {
		return this.#visible && !document.hidden && !this.#preferences.muted;
	}

	#run(mixer: Mixer, on: boolean): void {
		const { context } = mixer;
		// Either rejects only when the context has been closed meanwhile.
		(on ? context.resume() : context.suspend()).catch(() => undefined);
		if (!on) this.#lock.stop();
		else if (context.state !== "running" && !this.#lock.running) {
			this.#lock.start(lockMillis, () => this.#setLocked(context.state !== "running"));
		}
		if (on && this.#preferences.chosen.musicVolume === 0)
			this.#rest.start(restMillis, () => this.#run(mixer, false));
		else this.#rest.stop();
	}

	#wake(): void {
		if (!this.#mixer && hasBeenTouched()) {
			this.#mixer = newMixer();
			const { context } = this.#mixer;
			const followState = (): void => {
				if (context.state === "running") this.#setLocked(false);
			};
			context.onstatechange = followState;
			followState();
		}
		if (!this.#mixer) this.#setLocked(true);
		this.followPreferences();
	}

	#setLocked(locked: boolean): void {
		if (locked === this.locked) return;
		this.locked = locked;
		this.onLockChange?.();
	}

	/** Sounds of one kind keep a little apart. */
	play(kind: string, sound: Note[] | AudioBuffer, chain = 0): void {
		const mixer = this.#mixer;
		if (!mixer || sound.length === 0 || !this.#audible) return;
		const time = mixer.context.currentTime;
		const last = this.#last.get(kind);
		// Each link of a chain is heard, in its turn, however fast the chain runs.
		const delay = last ? Math.max(0, last.time + leastGapSeconds - time) : 0;
		if (last && delay > 0 && (chain <= last.chain || delay > 4 * leastGapSeconds)) return;
		this.#run(mixer, true);
		this.#last.set(kind, { time: time + delay, chain });
		if (sound instanceof AudioBuffer) mixer.recordings.play(sound, time + delay, restMillis / 1000 - delay);
		else for (const note of sound) strike(mixer.effects, { ...note, delay: delay + (note.delay ?? 0) });
	}
}

function newMixer(): Mixer {
	const context = new AudioContext();
	const limiter = new DynamicsCompressorNode(context, { threshold: -10 });
	limiter.connect(context.destination);
	const [effects, tune] = [new GainNode(context), new GainNode(context)];
	effects.connect(limiter);
	tune.connect(limiter);
	return { context, effects, tune, music: new Music(tune), recordings: new Recordings(effects) };
}

/** Until then a browser refuses sound and vibration, and complains in the console. */
function hasBeenTouched(): boolean {
	return navigator.userActivation?.hasBeenActive ?? true;
}

/** The ear hears gain roughly as its square root. */
function loudness(percent: number): number {
	return Math.min(1, Math.max(0, percent / 100)) ** 2;
}
