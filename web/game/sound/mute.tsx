import type { JSX } from "preact";
import { useLifetime } from "../../ui/hooks.ts";
import { sound } from "../../ui/preferences.ts";
import { t } from "../../text/messages.ts";
import { unlockAudio } from "./unlock.ts";

function toggle(): void {
  sound.value = !sound.value;
  unlockAudio();
}

export function Mute(): JSX.Element {
  useLifetime((signal) =>
    addEventListener("keydown", ({ code, repeat }) => code === "KeyM" && !repeat && toggle(), {
      signal,
    })
  );
  return (
    <button
      type="button"
      class="mute"
      role="switch"
      aria-checked={sound.value}
      aria-label={t("settings.sound")}
      aria-keyshortcuts="M"
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 10h3l5-4v12l-5-4H3z" fill="currentColor" />
        <path d={sound.value ? "M16 9q2 3 0 6m4-9q4 6 0 12" : "m16 9 6 6m0-6-6 6"} />
      </svg>
    </button>
  );
}
