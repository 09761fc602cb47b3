// What sharing needs of a game under way: the run's last moment, and the challenge in view.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { banners } from "../../game/hud/banners.ts";
import type { GameProps } from "../../game/mode.ts";
import type { Session } from "../../game/session/session.ts";
import { SUN } from "../../looks/palette.ts";
import { t } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { challenge } from "./challenge.ts";
import { keepMoments } from "./moment.ts";
import "./share.css";

const CHEER_MS = 3000;

/** Goes in the HUD's `.ticker`. */
export function LiveSharing({ session, mode }: GameProps): JSX.Element | null {
  useLifetime((signal) => keepMoments(session, signal));
  const goal = challenge.value;
  return goal?.mode === mode.name ? <Goal session={session} score={goal.score} /> : null;
}

function Goal({ session, score }: { session: Session; score: number }): JSX.Element | null {
  const running = !!session.runSoFar.value, beaten = running && session.score.value > score;
  useLayoutEffect(() => {
    if (!beaten) return;
    challenge.value = undefined;
    banners.show({
      topic: "challenge",
      title: t("challenge.beaten"),
      detail: t("challenge.passed", { score }),
      colour: SUN,
      cue: "quest",
      forMs: CHEER_MS,
    });
  }, [beaten]);
  if (!running) return null;
  return (
    <p class="goal" style={{ "--done": `${100 * session.score.value / (score + 1)}%` }}>
      <Icon name="crown" />
      {t("challenge.goal", { score })}
    </p>
  );
}
