import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { playSound, unlockAudio } from "../../game/sound/sound.tsx";
import { canVibrate, vibrate } from "../../game/sound/vibration.ts";
import { forgetLessons, learned } from "../../game/hints/tutor.ts";
import { Install } from "./install.tsx";
import { Page } from "../../ui/page.tsx";
import { t } from "../../text/messages.ts";
import { LanguageSwitch } from "./language.tsx";
import { leftHanded, sound, vibration } from "../../ui/preferences.ts";
import "./settings.css";

export default function Settings(): JSX.Element {
  const sampleSound = (): unknown => unlockAudio()?.then(() => playSound("kill"));
  return (
    <Page title={t("settings.title")} class="fitted settings">
      <div class="setting">
        <p>{t("language.label")}</p>
        <LanguageSwitch />
      </div>
      <Switch name="sound" on={sound} sample={sampleSound} />
      {canVibrate && <Switch name="vibration" on={vibration} sample={() => vibrate("kill")} />}
      <Switch name="leftHanded" on={leftHanded} />
      <div class="setting">
        <p>
          {t("settings.hints")}
          <small role="status">
            {t(learned.value.length ? "settings.hints.learned" : "settings.hints.due")}
          </small>
        </p>
        <button type="button" class="button" onClick={forgetLessons}>
          {t("settings.hints.again")}
        </button>
      </div>
      <Install />
    </Page>
  );
}

/** `sample` gives a taste of what has just been switched on. */
function Switch({ name, on, sample }: {
  name: "sound" | "vibration" | "leftHanded";
  on: Signal<boolean>;
  sample?(): void;
}): JSX.Element {
  const toggle = (): void => {
    on.value = !on.value;
    sample?.();
  };
  return (
    <button
      type="button"
      class="setting"
      role="switch"
      aria-checked={on.value}
      aria-label={t(`settings.${name}`)}
      aria-describedby={`${name}-about`}
      onClick={toggle}
    >
      <span>
        {t(`settings.${name}`)}
        <small id={`${name}-about`}>{t(`settings.${name}.about`)}</small>
      </span>
      <i class="switch" />
    </button>
  );
}
