// Following another snake after one's own has died. The player keeps their seat meanwhile.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Profile } from "../../../protocol/mirror.ts";
import { SaveState } from "../../game/hud/summary.tsx";
import type { FinishedRun, Session } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";
import { useSettled } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { follow } from "./choices.ts";
import { Picker } from "./picker.tsx";
import "./dock.css";

/** The killer and the friends, as of the tap: from then on the stream lists another's friends. */
const favourites = signal<Profile[]>([]);

/** Follows the killer, or else a friend, or else the leader. Between rounds there is no world. */
export function FollowButton(
  { session, run }: { session: Session; run: FinishedRun },
): JSX.Element | null {
  if (session.resting.value) return null;
  const start = (): void => {
    const killer = run.end?.other, friends = session.mirror.friends.map(({ profile }) => profile);
    favourites.value = killer ? [killer, ...friends] : friends;
    // The arena ignores an order for somebody who has left, and obeys the last of the others.
    follow(session);
    for (const profile of [friends[0], killer]) if (profile) follow(session, profile.id);
  };
  return (
    <button type="button" class="button" onClick={start}>
      <Icon name="eye" />
      {t("watch.follow")}
    </button>
  );
}

/** Takes the place of a finished run's card while its player follows somebody. */
export function FollowBar({ session }: { session: Session }): JSX.Element | null {
  const life = session.life.value, watching = session.watching.value;
  // Play again appears where Follow was, and must not take the second half of a double tap.
  const armed = useSettled(watching, false);
  if (!watching || !("run" in life)) return null;
  return (
    <div class="dock" inert={!armed}>
      <Picker session={session} favourites={favourites.value} />
      <button
        type="button"
        class="button own-run"
        onClick={() => follow(session, session.playerId)}
      >
        {t("watch.ownRun")}
        {life.run.storage !== "private" && (
          <small class="small-print">
            <SaveState run={life.run} />
          </small>
        )}
      </button>
      <button
        type="button"
        class="button primary"
        disabled={life.state === "respawning"}
        onClick={() => session.respawn()}
      >
        {t("action.again")}
      </button>
    </div>
  );
}
