// Every sound is a few notes of one pentatonic scale, so that any two agree when they overlap.
import type { Cue } from "./cues.ts";

interface Note {
  /** Steps of the scale above middle C. */
  step: number;
  atMs?: number;
  ms: number;
  /** The step that it slides to. A note that stays put is struck, like a marimba's bar. */
  toStep?: number;
  gain?: number;
}

const SEMITONES = [0, 2, 4, 7, 9], MIDDLE_C_HZ = 261.63;
const GAIN = 0.16, SILENCE = 0.0005;
/** Long enough not to click. */
const ATTACK_SECONDS = 0.006;

const run = (gapMs: number, ms: number, ...steps: number[]): Note[] =>
  steps.map((step, i) => ({ step, atMs: i * gapMs, ms }));

const later = (delayMs: number, notes: Note[]): Note[] =>
  notes.map((note) => ({ ...note, atMs: delayMs + (note.atMs ?? 0) }));

export const TUNES: Record<Cue, Note[]> = {
  spawn: run(70, 300, 3, 5),
  boost: [{ step: 0, toStep: 8, ms: 300, gain: 0.6 }],
  graze: [{ step: 12, ms: 160, gain: 0.35 }, { step: 13, atMs: 50, ms: 220, gain: 0.35 }],
  warning: run(170, 320, 4, 1),
  kill: run(60, 480, 5, 7, 8, 10),
  // These three begin as the kill's own tune ends.
  multiKill: later(240, run(70, 420, 10, 11, 12, 13, 15)),
  revenge: later(240, [...run(110, 260, 4, 4), { step: 9, atMs: 260, ms: 800, gain: 1.3 }]),
  crown: later(240, [...run(100, 240, 5, 5, 5), ...later(340, run(0, 1000, 7, 8, 10))]),
  quest: [...run(80, 300, 8, 10, 12), { step: 15, atMs: 260, ms: 800 }],
  death: [{ step: 6, toStep: -5, ms: 600, gain: 1.4 }, ...run(130, 420, 4, 2, -1)],
  eat: [{ step: 4, toStep: 6, ms: 130, gain: 0.7 }],
  levelUp: run(65, 380, 5, 8, 10),
  fanfare: [...run(65, 380, 5, 7, 8, 10), ...later(270, run(0, 700, 10, 12))],
  triumph: [...run(65, 380, 0, 3, 5, 7, 8, 10, 12), ...later(480, run(0, 1300, 5, 10, 13, 15))],
  loss: [{ step: 5, toStep: -1, ms: 280, gain: 1.2 }],
  countdown: [{ step: 8, ms: 140, gain: 0.7 }],
  roundOver: [
    ...run(120, 400, 3, 5, 7),
    ...[5, 8, 10].map((step) => ({ step, atMs: 400, ms: 1100 })),
  ],
};

function pitchHz(step: number): number {
  const octave = Math.floor(step / SEMITONES.length);
  return MIDDLE_C_HZ * 2 ** (octave + SEMITONES[step - octave * SEMITONES.length] / 12);
}

/** Starts a cue's tune now, `lift` steps higher than it is written. */
export function synthesise(audio: BaseAudioContext, cue: Cue, lift = 0): void {
  for (const { step, toStep, atMs = 0, ms, gain = 1 } of TUNES[cue]) {
    const start = audio.currentTime + atMs / 1000;
    const ring = (overtone: number, peak: number, seconds: number): void => {
      const tone = audio.createOscillator(), envelope = audio.createGain(), end = start + seconds;
      tone.frequency.setValueAtTime(overtone * pitchHz(step + lift), start)
        .exponentialRampToValueAtTime(overtone * pitchHz((toStep ?? step) + lift), end);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
        .exponentialRampToValueAtTime(SILENCE, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    };
    ring(1, GAIN * gain, ms / 1000);
    // A phone's speaker gives little of a low note but its overtone.
    if (toStep === undefined) ring(4, GAIN * gain / 6, ms / 4000);
    else ring(2, GAIN * gain / 3, ms / 1000);
  }
}
