import type { JSX } from "preact";
import type { Mode } from "../../protocol/modes/list.ts";
import type { Viewport } from "./render/viewport.ts";
import type { Pacing } from "./replay/pacing.ts";
import type { MessageKey } from "../text/messages.ts";
import type { Actor, End } from "./session/actor.ts";
import type { Send, Session } from "./session/session.ts";

/** A mode's own drawing. */
export interface Scene {
  /** Called once a frame, in world millimetres, over the ground and under the effects. */
  draw(nowMs: number): void;
  /** Draws one snake of a replay, and nothing around it. */
  drawActor(actor: Actor, own: boolean, nowMs: number): void;
  /** Stands for a head that is just out of sight, in screen pixels. */
  drawEdgeMarker(actor: Actor, x: number, y: number, sizePx: number): void;
  /** Shows an actor's end. */
  burst(actor: Actor, end: End, nowMs: number): void;
}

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
