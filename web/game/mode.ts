import type { JSX } from "preact";
import type { Mode } from "../../protocol/modes/list.ts";
import type { Scene } from "./render/scene.ts";
import type { Viewport } from "./render/viewport.ts";
import type { Pacing } from "./replay/pacing.ts";
import type { MessageKey } from "../text/messages.ts";
import type { End } from "./session/actor.ts";
import type { Send, Session } from "./session/session.ts";

/** All that a mode brings to the client. */
export interface PlayMode<ModeSession extends Session = Session> {
  name: Mode;
  createSession(send: Send): ModeSession;
  createScene(viewport: Viewport, session: ModeSession): Scene;
  replay: Pacing;
  /** The kill feed's message for an end. It may name `{victim}`, and `{other}` if there is one. */
  feedLine(end: End): MessageKey;
  /** Its gauges and notices, and what it shows when a run is over. */
  Hud(props: { session: ModeSession }): JSX.Element | null;
  /** Its picture on the menu. */
  Emblem(): JSX.Element;
}
