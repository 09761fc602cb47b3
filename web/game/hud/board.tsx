import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Profile } from "../../../protocol/mirror.ts";
import type { Session } from "../session/session.ts";
import { t, text } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { crowned } from "../session/moments.ts";
import { Name } from "../../looks/name.tsx";
import "./standings.css";

/** As in standings.css. */
const smallScreen = matchMedia("(max-width: 700px), (max-height: 540px)");
const small = signal(smallScreen.matches);
smallScreen.onchange = ({ matches }) => small.value = matches;

interface BoardProps {
  session: Session;
  /** Hangs under the board at all times. */
  pinned?: ComponentChildren;
  /** Hang under it while it is unfolded or a run is over. */
  children?: ComponentChildren;
}

/**
 * The live top ten. A small screen shows the first three and the followed snake until a tap unfolds
 * it, and a touch anywhere else folds it again.
 */
export function Board({ session, pinned, children }: BoardProps): JSX.Element {
  const [open, setOpen] = useState(false), corner = useRef<HTMLDivElement>(null);
  useLifetime((signal) =>
    addEventListener("pointerdown", ({ target }) => {
      if (!corner.current!.contains(target as Node)) setOpen(false);
    }, { signal })
  );
  const { leaders, ...counted } = session.standings.value, { own, ownId } = session.mirror;
  const life = session.life.value, crownedId = crowned(session.mirror)?.id;
  // A snake that is newer than the board comes last until the next one.
  const fresh = life.state === "alive" && counted.rank === 0;
  const population = counted.population + +fresh, rank = fresh ? population : counted.rank;
  const rows = open || !small.value ? leaders.length : 3;
  const row = (profile: Profile, place: number, score: number): JSX.Element => (
    <Row
      key={profile.id}
      profile={profile}
      place={place}
      score={score}
      own={profile.id === ownId}
      crown={profile.id === crownedId}
    />
  );
  return (
    <div ref={corner} class="corner">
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
          <span class="unseen">{t(children ? "board.more" : "board.label")}</span>
        </button>
      </section>
      {pinned}
      {children && (open || "run" in life) && <div class="tools">{children}</div>}
    </div>
  );
}

interface RowProps {
  profile: Profile;
  place: number;
  score: number;
  own: boolean;
  crown: boolean;
}

/** A row that has not changed is not rendered again. */
function Row({ profile, place, score, own, crown }: RowProps): JSX.Element {
  return (
    <li class={own ? "mine" : undefined}>
      <span class="place">{crown ? <Icon name="crown" /> : text.number(place)}</span>
      <Name profile={profile} />
      <b>{text.number(score)}</b>
    </li>
  );
}
