import type { ComponentType, JSX } from "preact";
import type { Profile } from "../../protocol/mirror.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import type { OwnRun } from "./net/receipt.ts";
import type { Scene } from "./render/scene.ts";
import type { Viewport } from "./render/viewport.ts";
import type { Pacing } from "./replay/pacing.ts";
import type { MessageKey } from "../text/messages.ts";
import type { End } from "./session/actor.ts";
import type { PlayState } from "./session/play_state.ts";
import type { FinishedRun, Send, Session, SessionOptions } from "./session/session.ts";
import type { Cue } from "./sound/cues.ts";

/** All that a mode brings to the client. web/modes/list.ts has one for each mode. */
export interface PlayMode<Name extends Mode = Mode, ModeSession extends Session = Session> {
  name: Name;
  /** Of its buttons and tags. */
  colour: string;
  createSession(send: Send, options?: SessionOptions): ModeSession;
  createScene(viewport: Viewport, session: ModeSession): Scene;
  replay: Pacing;
  /** The kill feed's message for an end. It may name `{victim}`, and `{other}` if there is one. */
  feedLine(end: End): MessageKey;
  canBoost(gauges: number): boolean;
  /** What a living player should hear, besides the cues that every mode has. */
  cuesBetween(before: PlayState, now: PlayState): Cue[];
  /** Its score and gauges, a `.warning` if it has one, and the card that ends a run. */
  Hud(props: HudProps<ModeSession>): JSX.Element | null;
  /** The same for somebody who watches: the followed snake's score, and any clock and results. */
  ViewerHud(props: { session: ModeSession }): JSX.Element | null;
  /** Its picture on the menu. */
  Emblem: ComponentType;
  /** What its shapes mean, if they need explaining. It shows with the hint on the mode's aim. */
  Legend?: ComponentType;
}

export interface HudProps<ModeSession extends Session = Session> {
  session: ModeSession;
  parts: CardParts;
}

/** What the play screen lends to a mode for its cards, since a mode may not import a screen. */
export interface CardParts {
  /** Where a run stands and what it paid. Its size never changes. */
  Outcome: ComponentType<{ run: OwnRun }>;
  /** What a player may do with a finished run, such as sharing it. */
  Actions: ComponentType<{ session: Session; run: FinishedRun }>;
  /** In a private room, the head of its table of wins. */
  Wins?: ComponentType<{ session: Session }>;
  /** The button that reports a name. */
  Flag: ComponentType<{ profile: Pick<Profile, "nickname" | "skin">; mine?: boolean }>;
}

/** The props of a component that works in any mode. */
export interface GameProps {
  session: Session;
  mode: PlayMode;
}
