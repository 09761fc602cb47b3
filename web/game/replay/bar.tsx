import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../text/messages.ts";
import "./replay.css";

/** Set while there is a death to show. `toggle` skips the replay, or plays it again. */
export const replayControl = signal<{ playing: boolean; toggle(): void } | undefined>(undefined);

/** Says that a replay is playing. With `again`, it stays to offer another showing. */
export function ReplayBar({ again = false }: { again?: boolean }): JSX.Element | null {
  const replay = replayControl.value;
  if (!replay || !(replay.playing || again)) return null;
  return (
    <div class={replay.playing ? "replay playing" : "replay"}>
      {replay.playing && <strong role="status">{t("replay.title")}</strong>}
      <button type="button" class="button" onClick={replay.toggle}>
        {t(replay.playing ? "replay.skip" : "replay.again")}
        <Icon name="play" />
      </button>
    </div>
  );
}
