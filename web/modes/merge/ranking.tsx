// The parts of a round's results that players and spectators both see.
import type { JSX } from "preact";
import type { Profile } from "../../../protocol/mirror.ts";
import type { CardParts } from "../../game/mode.ts";
import { Name } from "../../looks/name.tsx";
import { t, text } from "../../text/messages.ts";
import type { MergeSession } from "./session.ts";
import "./results.css";

interface Row {
  place: number;
  profile: Pick<Profile, "nickname" | "skin">;
  total: number;
  mine?: boolean;
}

export function Ranking({ rows, Flag }: { rows: Row[]; Flag?: CardParts["Flag"] }): JSX.Element {
  return (
    // With no buttons in it, a keyboard could not scroll the list unless it took the focus itself.
    <ol class="ranking" aria-label={t("results.rows")} tabIndex={Flag ? undefined : 0}>
      {rows.map(({ place, profile, total, mine }, index) => (
        <li key={index} class={mine ? "mine" : undefined}>
          <span class="place" data-place={place}>{text.number(place)}</span>
          <Name profile={profile} />
          <b>{text.number(total)}</b>
          {Flag && <Flag profile={profile} mine={mine} />}
        </li>
      ))}
    </ol>
  );
}

export function NextRound({ session }: { session: MergeSession }): JSX.Element {
  return (
    <p class="countdown" role="timer">
      {t("results.next", { seconds: session.secondsLeft.value })}
    </p>
  );
}
