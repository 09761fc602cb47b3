import type { JSX } from "preact";
import { t } from "../../text/messages.ts";
import { sound } from "../../ui/preferences.ts";
import type { Cue } from "./cues.ts";
import { synthesise } from "./synth.ts";

/** A cue that comes again sooner is left out. */
const REPEAT_MS = 90;
/** Bites that follow each other this closely climb the scale. */
const STREAK_MS = 900;
const STREAK_STEPS_MAX = 7;

/** A page has one. It is absent until the player has pressed something with the sound on. */
let audio: AudioContext | undefined;
const playedAtMs = new Map<Cue, number>();
let streak = 0;

/** Browsers start audio only inside a tap or a key press, and iOS stops it again after a call. */
export function unlockAudio(): Promise<void> | undefined {
  if (sound.value) return (audio ??= new AudioContext()).resume();
}

export function playSound(cue: Cue): void {
  if (!sound.value || !audio) return;
  const nowMs = performance.now(), sinceMs = nowMs - (playedAtMs.get(cue) ?? -Infinity);
  // A stopped context would save up every tune and play them all at once.
  if (sinceMs < REPEAT_MS || audio.state !== "running") return;
  playedAtMs.set(cue, nowMs);
  if (cue === "eat") streak = sinceMs < STREAK_MS ? Math.min(streak + 1, STREAK_STEPS_MAX) : 0;
  synthesise(audio, cue, cue === "eat" ? streak : 0);
}

export function toggleSound(): void {
  sound.value = !sound.value;
  unlockAudio();
}

export function MuteButton(): JSX.Element {
  return (
    <button
      type="button"
      class="mute"
      role="switch"
      aria-checked={sound.value}
      aria-label={t("settings.sound")}
      aria-keyshortcuts="M"
      onClick={toggleSound}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 10h3l5-4v12l-5-4H3z" fill="currentColor" />
        <path d={sound.value ? "M16 9q2 3 0 6m4-9q4 6 0 12" : "m16 9 6 6m0-6-6 6"} />
      </svg>
    </button>
  );
}
