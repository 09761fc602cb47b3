import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PlayMode } from "../../game/mode.ts";
import type { Session } from "../../game/session/session.ts";
import { Extra } from "../../app/fetched.tsx";
import { extras } from "../../app/later.ts";

export interface Stay {
  session: Session;
  mode: PlayMode;
}

/** What goes along with play but is no part of it. Its code is fetched after the first frame. */
export function Companions(stay: Stay): JSX.Element {
  const { life, resting } = stay.session, begun = life.value.state !== "waiting" || resting.value;
  useEffect(() => void (begun && extras.load()), [begun]);
  return <Extra>{({ Extras }) => <Extras {...stay} />}</Extra>;
}
