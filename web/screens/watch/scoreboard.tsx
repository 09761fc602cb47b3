// What the big screen writes over the game, in letters for the back of a room.
import type { JSX } from "preact";
import type { Placed, Session } from "../../game/session/session.ts";
import { Name } from "../../looks/name.tsx";
import { duration, t, text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "./notice.tsx";
import { Picker } from "./picker.tsx";

/** More would hide the game. */
const LEADERS_SHOWN = 5;
const URGENT_SECONDS = 15;

export function Scoreboard({ session }: { session: Session }): JSX.Element {
  const results = session.results.value;
  if (results) {
    return (
      <section class="round-over" aria-labelledby="round-over-title">
        <div class="card">
          <h2 id="round-over-title">{t("screen.results")}</h2>
          <Rows rows={results.rows} label={t("screen.results")} />
          <NextRound session={session} />
        </div>
      </section>
    );
  }
  if (session.following.value === "nobody") {
    return (
      <Notice>
        <p role="status">{t("screen.deserted")}</p>
      </Notice>
    );
  }
  return (
    <div class="scoreboard">
      <Clock session={session} />
      <Leaders session={session} />
      <Picker session={session} />
    </div>
  );
}

function Clock({ session }: { session: Session }): JSX.Element | null {
  const seconds = session.secondsLeft.value;
  if (seconds === 0) return null;
  return (
    <p
      class={seconds <= URGENT_SECONDS ? "round-clock urgent" : "round-clock"}
      role="timer"
      aria-label={t("screen.clock")}
    >
      <Icon name="clock" />
      {duration(seconds * 1000)}
    </p>
  );
}

function NextRound({ session }: { session: Session }): JSX.Element {
  return <p role="timer">{t("screen.next", { seconds: session.secondsLeft.value })}</p>;
}

function Leaders({ session }: { session: Session }): JSX.Element {
  const rows = session.standings.value.leaders.slice(0, LEADERS_SHOWN)
    .map(({ profile, score }, index) => ({ place: index + 1, profile, total: score }));
  return <Rows rows={rows} label={t("board.label")} />;
}

/** They are styled as the table of wins is. */
function Rows({ rows, label }: { rows: Placed[]; label: string }): JSX.Element {
  return (
    <ol class="wins" aria-label={label}>
      {rows.map(({ place, profile, total }, index) => (
        <li key={index}>
          <span class="place" data-place={place}>{text.number(place)}</span>
          <span class="who">
            <Name profile={profile} />
          </span>
          <b>{text.number(total)}</b>
        </li>
      ))}
    </ol>
  );
}
