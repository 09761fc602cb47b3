import type { JSX } from "preact";
import type { End } from "../session/actor.ts";
import type { PlayMode } from "../mode.ts";
import { text } from "../../text/messages.ts";
import { Name } from "../../looks/name.tsx";

/** Who ended, and how. The names are plain elements, which cost less to make than components. */
export function tellEnd(end: End, mode: PlayMode): (JSX.Element | string | undefined)[] {
  const victim = Name({ profile: end.victim }), other = end.other && Name({ profile: end.other });
  return text.parts(mode.feedLine(end), { victim, other });
}
