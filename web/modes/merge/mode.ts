import { boostReady } from "../../../protocol/modes/merge/gauges.ts";
import type { PlayMode } from "../../game/mode.ts";
import { MINT } from "../../looks/palette.ts";
import { cuesBetween } from "./cues.ts";
import { Hud, ViewerHud } from "./hud.tsx";
import { Legend } from "./legend.tsx";
import { PACING } from "./paint/pacing.ts";
import { MergeScene } from "./paint/scene.ts";
import { MergeSession } from "./session.ts";
import { Emblem } from "./token.tsx";

export const merge: PlayMode<"merge", MergeSession> = {
  name: "merge",
  colour: MINT,
  createSession: (send, options) => new MergeSession(send, options),
  createScene: (viewport, session) => new MergeScene(viewport, session),
  replay: PACING,
  feedLine: ({ other }) => other ? "merge.feed" : "feed.wall",
  canBoost: boostReady,
  cuesBetween,
  Hud,
  ViewerHud,
  Emblem,
  Legend,
};
