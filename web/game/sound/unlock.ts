import { sound } from "../../ui/preferences.ts";

/** Absent until the player has pressed something with the sound on. */
export let audio: AudioContext | undefined;

/** Browsers start audio only inside a tap or a key press, and iOS stops it again after a call. */
export function unlockAudio(): Promise<void> | undefined {
  if (sound.value) return (audio ??= new AudioContext()).resume();
}
