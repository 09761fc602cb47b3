import { unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import type { PlayMode } from "../../game/mode.ts";
import { Session } from "../../game/session/session.ts";
import { SUN } from "../../looks/palette.ts";
import { cuesBetween } from "./cues.ts";
import { Emblem } from "./emblem.tsx";
import { GROW_HANDLING } from "./gear.ts";
import { Hud, ViewerHud } from "./hud.tsx";
import { PACING } from "./paint/pacing.ts";
import { GrowScene } from "./paint/scene.ts";

export const grow: PlayMode<"grow"> = {
  name: "grow",
  colour: SUN,
  createSession: (send, options) => new Session(GROW_HANDLING, send, options),
  createScene: (viewport, session) => new GrowScene(viewport, session),
  replay: PACING,
  feedLine: ({ other, cause }) =>
    !other ? "feed.wall" : cause === Cause.headOn ? "feed.headOn" : "feed.body",
  canBoost: (gauges) => unpackGauges(gauges).boostReady,
  cuesBetween,
  Hud,
  ViewerHud,
  Emblem,
};
