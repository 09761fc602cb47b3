import type { JSX } from "preact";
import { Name } from "../../looks/name.tsx";
import { text } from "../../text/messages.ts";
import type { GameProps, PlayMode } from "../mode.ts";
import type { End } from "../session/actor.ts";
import "./standings.css";

export function Feed({ session, mode }: GameProps): JSX.Element {
  const { ownId } = session.mirror;
  return (
    <ul class="feed">
      {session.feed.value.map(({ end, tick }) => (
        <Line key={`${tick} ${end.victim.id}`} end={end} mode={mode} ownId={ownId} />
      ))}
    </ul>
  );
}

function Line({ end, mode, ownId }: { end: End; mode: PlayMode; ownId: number }): JSX.Element {
  const mine = end.victim.id === ownId || end.other?.id === ownId;
  return (
    <li class={mine ? "mine" : undefined}>
      <EndText end={end} mode={mode} />
    </li>
  );
}

/** Says whose snake ended, and how. */
export function EndText({ end, mode }: { end: End; mode: PlayMode }): JSX.Element {
  const victim = <Name profile={end.victim} />, other = end.other && <Name profile={end.other} />;
  return <>{text.parts(mode.feedLine(end), { victim, other })}</>;
}
