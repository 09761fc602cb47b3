// Whom a viewer can follow, and asking for them.
import type { Profile } from "../../../protocol/mirror.ts";
import { encodeOrder } from "../../../protocol/wire/orders.ts";
import type { Session } from "../../game/session/session.ts";

/** Asks the arena to show the snake with this id, or with none, whoever leads from now on. */
export function follow(session: Session, id?: number): void {
  session.send(encodeOrder(id === undefined ? { kind: "follow_leader" } : { kind: "follow", id }));
}

/** The `favourites` and then the leaders, each once. */
export function listChoices(favourites: Profile[], leaders: Profile[]): Profile[] {
  return [...favourites, ...leaders]
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
}

/**
 * The choice one step from the snake with id `from`, going round at the ends. From a snake that is
 * not among the choices, either step leads to the first. There is none if nobody else is among them.
 */
export function neighbour(
  choices: Profile[],
  from: number | undefined,
  step: 1 | -1,
): Profile | undefined {
  const at = choices.findIndex(({ id }) => id === from);
  if (at < 0) return choices[0];
  return choices.length > 1 ? choices.at((at + step) % choices.length) : undefined;
}
