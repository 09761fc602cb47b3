import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { Name } from "../../looks/name.tsx";
import { Figure, SmallPrint, useBestBefore } from "../../game/hud/summary.tsx";
import type { HudProps } from "../../game/mode.ts";
import type { FinishedRun } from "../../game/session/session.ts";
import { useKeys, useSettled } from "../../ui/hooks.ts";
import { currentGame } from "../../game/start.ts";
import { Exits } from "../../ui/navigation.tsx";
import { duration, t, text } from "../../text/messages.ts";
import "./death.css";

/** The card waits until the burst has been seen, and a finger that was steering has stopped. */
const GUARD_MS = 800;

export function DeathCard(
  { session, parts: { Outcome, Actions, Flag }, run }: HudProps & { run: FinishedRun },
): JSX.Element | null {
  const bestBefore = useBestBefore("grow", run);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  useKeys(["Space", "Enter"], () => ready && session.respawn());
  // Menu appears where the button that brings the card back was, and must not take a double tap.
  const watching = session.watching.value, justBack = useSettled(watching, false);
  if (!ready || watching) return null;

  return (
    <section class="death card" aria-labelledby="death-cause" inert={justBack}>
      <h2 id="death-cause">{describe(run)}</h2>
      <dl class="figures">
        <Figure label={t("death.kills")} value={text.number(run.kills)} />
        <Figure label={t("score")} value={text.number(run.score)} main />
        <Figure label={t("death.time")} value={duration(run.durationMs)} />
      </dl>
      <SmallPrint run={run} bestBefore={bestBefore} />
      <Outcome run={{ ...run, mode: "grow", beganMs: session.runBeganMs }} />
      <button
        type="button"
        class="button primary"
        disabled={session.life.value.state === "respawning"}
        onClick={() => session.respawn()}
      >
        {t("action.again")}
      </button>
      <Exits ranked={!currentGame.value?.room}>
        <Actions session={session} run={run} />
      </Exits>
      {run.end?.other && <Flag profile={run.end.other} />}
    </section>
  );
}

function describe({ end }: FinishedRun): (JSX.Element | string)[] | string {
  if (end?.cause === Cause.wall) return t("death.wall");
  if (!end?.other) return t("death.unseen");
  const other = <Name profile={end.other} />;
  return text.parts(end.cause === Cause.headOn ? "death.headOn" : "death.body", { other });
}
