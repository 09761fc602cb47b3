import type { ComponentChildren, JSX } from "preact";
import { EndText } from "../../game/hud/feed.tsx";
import type { GameProps } from "../../game/mode.ts";
import type { GameOverCause } from "../../game/net/client.ts";
import { lastRun } from "../../game/net/last_run.ts";
import { play } from "../../game/start.ts";
import { t } from "../../text/messages.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { LastRunCard } from "./last_run.tsx";

interface GameOverProps extends GameProps {
  cause: GameOverCause;
  room?: string;
}

/** A sheet over the menu, which says how a game ended that the player did not leave. */
export function GameOver(props: GameOverProps): JSX.Element {
  const { cause, mode, room } = props, byArena = cause === "closed" || cause === "restarted";
  return (
    <Sheet title={t(byArena ? `away.${cause}.title` : "away.title")}>
      <p role="alert">{describe(props)}</p>
      <LastRunCard />
      <button type="button" class="button primary" onClick={() => play(mode.name, { room })}>
        {t(room ? "room.return" : "action.again")}
      </button>
    </Sheet>
  );
}

function describe({ mode, session, cause }: GameOverProps): ComponentChildren {
  if (cause === "seat_expired") return t(lastRun.value ? "link.seat_expired" : "away.seat");
  if (cause !== "run_ended") return t(`away.${cause}`);
  const { placing, life: { value: life } } = session, end = "run" in life && life.run.end;
  if (placing) return t("away.placed", { place: placing.place, entrants: placing.entrants });
  if (session.endsAtTick) return t("away.round");
  return end ? <EndText end={end} mode={mode} /> : t("death.unseen");
}
