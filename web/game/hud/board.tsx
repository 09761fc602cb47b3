import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Profile } from "../../../protocol/mirror.ts";
import type { Session } from "../session/session.ts";
import { t, text } from "../../text/messages.ts";
import { Name } from "../../looks/name.tsx";
import "./standings.css";

/** As in standings.css. */
const smallScreen = matchMedia("(max-width: 700px), (max-height: 540px)");
const small = signal(smallScreen.matches);
smallScreen.onchange = ({ matches }) => small.value = matches;

/** The live top ten. A small screen shows the first three and the player, and the rest on a tap. */
export function Board({ session }: { session: Session }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { leaders, ...counted } = session.standings.value, { own, ownId } = session.mirror;
  // A snake that is newer than the board comes last until the next one.
  const fresh = session.life.value.state === "alive" && counted.rank === 0;
  const population = counted.population + +fresh, rank = fresh ? population : counted.rank;
  if (population === 0) return null;
  const rows = open || !small.value ? leaders.length : 3;
  const row = (profile: Profile, place: number, score: number): JSX.Element => (
    <Row
      key={profile.id}
      profile={profile}
      place={place}
      score={score}
      own={profile.id === ownId}
    />
  );
  return (
    <section class={open ? "board open" : "board"}>
      <ol aria-label={t("board.label")}>
        {leaders.map(({ profile, score }, i) =>
          (i < rows || profile.id === ownId) && row(profile, i + 1, score)
        )}
        {own && rank > leaders.length && row(own.profile, rank, session.score.peek())}
      </ol>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {rank > 0
          ? t("board.rank", { rank, population })
          : t("board.population", { count: population })}
      </button>
    </section>
  );
}

/** A row that has not changed is not rendered again. */
function Row(
  { profile, place, score, own }: { profile: Profile; place: number; score: number; own: boolean },
): JSX.Element {
  return (
    <li class={own ? "mine" : undefined}>
      <span class="place">{text.number(place)}</span>
      <Name profile={profile} />
      <b>{text.number(score)}</b>
    </li>
  );
}
