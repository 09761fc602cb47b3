import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../text/messages.ts";
import "./flag.css";

export interface Named {
  nickname: string;
  skin: number;
  bot?: boolean;
}

/** The name that the player is being asked about, and the flag that was tapped. */
export const flagged = signal<{ profile: Named; flagId: string } | undefined>(undefined);

/** Opens the question whether to report a name. A bot or the player gets a gap of the same size. */
export function Flag({ profile, mine }: { profile: Named; mine?: boolean }): JSX.Element {
  const flagId = useId();
  // The dialog closes when its flag leaves the screen, so that it never covers a new round.
  useLayoutEffect(() => () => {
    if (flagged.value?.flagId === flagId) flagged.value = undefined;
  }, []);
  if (mine || profile.bot) return <span class="flag" />;
  return (
    <button
      type="button"
      class="flag"
      aria-label={t("report.open", { name: profile.nickname })}
      aria-haspopup="dialog"
      onClick={() => flagged.value = { profile, flagId }}
    >
      <Icon name="flag" />
    </button>
  );
}
