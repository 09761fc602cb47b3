import type { JSX } from "preact";
import type { End } from "../session/actor.ts";
import type { PlayMode } from "../mode.ts";
import type { Session } from "../session/session.ts";
import { tellEnd } from "./end.ts";

export function Feed({ session, mode }: { session: Session; mode: PlayMode }): JSX.Element {
  const { ownId } = session.mirror;
  return (
    <ul class="feed">
      {session.feed.value.map(({ end, tick }) => (
        <Line key={`${tick} ${end.victim.id}`} end={end} mode={mode} ownId={ownId} />
      ))}
    </ul>
  );
}

/** A line is rendered only once. */
function Line({ end, mode, ownId }: { end: End; mode: PlayMode; ownId: number }): JSX.Element {
  const mine = end.victim.id === ownId || end.other?.id === ownId;
  return <li class={mine ? "mine" : undefined}>{tellEnd(end, mode)}</li>;
}
