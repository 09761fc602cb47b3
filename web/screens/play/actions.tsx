import type { JSX } from "preact";
import type { FinishedRun, Session } from "../../game/session/session.ts";
import { currentGame } from "../../game/start.ts";
import { ShareButton } from "../share/button.tsx";
import { FollowButton } from "../watch/follow.tsx";

/** What a player can do with a finished run. The buttons go among a card's exits. */
export function Actions({ session, run }: { session: Session; run: FinishedRun }): JSX.Element {
  const { mode } = currentGame.peek()!;
  return (
    <>
      <FollowButton session={session} run={run} />
      <ShareButton session={session} run={{ ...run, mode, beganMs: session.runBeganMs }} />
    </>
  );
}
