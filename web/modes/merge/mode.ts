import type { PlayMode } from "../../game/mode.ts";
import { Hud } from "./hud.tsx";
import { PACING } from "./paint/pacing.ts";
import { MergeScene } from "./paint/scene.ts";
import { MergeSession } from "./session.ts";
import { Emblem } from "./token.tsx";

export const merge: PlayMode<MergeSession> = {
  name: "merge",
  createSession: (send) => new MergeSession(send),
  createScene: (viewport, session) => new MergeScene(viewport, session),
  replay: PACING,
  feedLine: ({ other }) => other ? "merge.feed" : "feed.wall",
  Hud,
  Emblem,
};
