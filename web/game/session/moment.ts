import { Ground, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { boostReady } from "../../../protocol/modes/merge/gauges.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import type { MergeSession } from "../../modes/merge/session.ts";
import type { Session } from "./session.ts";

/** What sound, vibration and hints need to know of play at one time. */
export interface Moment {
  mode: Mode;
  alive: boolean;
  /** The player's snake has been killed, and has no successor yet. */
  killed: boolean;
  /** Between Merge's rounds. */
  resting: boolean;
  score: number;
  kills: number;
  heading: number;
  canBoost: boolean;
  boosting: boolean;
  grazing: boolean;
  /** On ground that is going stale. */
  warned: boolean;
  /** In Merge's round. */
  secondsLeft: number;
}

export function momentOf(session: Session, mode: Mode): Moment {
  const { controls } = session, life = session.life.value, gauges = session.gauges.value;
  const grow = mode === "grow" ? unpackGauges(gauges) : undefined, resting = session.resting.value;
  const alive = life.state === "alive" && !resting;
  const canBoost = alive && (grow?.boostReady ?? boostReady(gauges));
  return {
    mode,
    alive,
    killed: !resting && (life.state === "fallen" || "run" in life),
    resting,
    score: session.score.value,
    kills: session.runSoFar.value?.kills ?? 0,
    heading: controls.heading,
    canBoost,
    boosting: canBoost && controls.boost,
    grazing: !!grow?.grazing,
    warned: !!grow && grow.ground !== Ground.fresh,
    secondsLeft: grow ? Infinity : (session as MergeSession).secondsLeft.value,
  };
}
