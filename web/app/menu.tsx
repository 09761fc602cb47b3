import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SessionChoice } from "../screens/account/ended.tsx";
import { useStateFor } from "../api/answer.ts";
import { explainError } from "../api/explain.ts";
import {
  bestScore,
  foldedCoins,
  me,
  player,
  playerTurn,
  refreshPlayer,
  retryPlayer,
  sessionEnded,
} from "../api/player.ts";
import { drawLogo } from "./logo.ts";
import { Icon } from "../ui/icon.tsx";
import { lastRun } from "../game/net/tab.ts";
import { Claim } from "../screens/nickname/claim.tsx";
import { draft } from "../screens/nickname/draft.ts";
import { NameField } from "../screens/nickname/field.tsx";
import type { PlayMode } from "../game/mode.ts";
import { t } from "../text/messages.ts";
import { Corners, Destinations, Footer } from "./destinations.tsx";
import { Fetched, Nothing } from "./fetched.tsx";
import { noteOpener, takeFocus, useReturnToOpener } from "../ui/focus.ts";
import { useCanvas, useKeys, useLifetime } from "../ui/hooks.ts";
import { places } from "./later.ts";
import { MODES } from "../modes/list.ts";
import { chosenMode, notice, play } from "../ui/navigation.tsx";

/** A player who taps Play sooner than this has the link to themselves. */
const PREFETCH_AFTER_MS = 500;

export function Menu(): JSX.Element {
  const [claim, setClaim] = useStateFor<{ mode: PlayMode; nickname: string } | undefined>(
    undefined,
    [playerTurn.value],
  );
  const start = (mode: PlayMode, nickname = draft.value?.trim()): void => {
    draft.value = nickname || undefined;
    if (nickname && !me.value?.ban && !sessionEnded.value) setClaim({ mode, nickname });
    else play(mode);
  };
  useLifetime(refreshPlayer);
  useLayoutEffect(() => {
    const timer = setTimeout(places.load, PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useReturnToOpener();
  // A claim that is called off leaves the player at the name that they want to change.
  useLayoutEffect(() => () => {
    if (claim) queueMicrotask(() => takeFocus(document.querySelector(".nickname input")));
  }, [!claim]);
  useKeys(["Space", "Enter"], () => claim || start(MODES[chosenMode.value]));
  return (
    <>
      <main class="menu" inert={!!claim} onClickCapture={noteOpener}>
        <Corners />
        <header>
          <h1 aria-label={t("title")}>
            <canvas ref={useCanvas(drawLogo)} />
          </h1>
          <Tagline />
          {(me.value?.ban || me.value?.rejection) && (
            <Fetched Meanwhile={Nothing}>{({ Sanction }) => <Sanction />}</Fetched>
          )}
        </header>
        <div class="card">
          <Player />
          {Object.values(MODES).map((mode) => (
            <PlayButton
              key={mode.name}
              mode={mode}
              start={() => start(mode)}
            />
          ))}
          {me.value?.identity.account === false && (
            <Fetched Meanwhile={Nothing}>{({ Offer }) => <Offer />}</Fetched>
          )}
          <Destinations />
        </div>
        <Footer />
      </main>
      {foldedCoins.value && <Fetched Meanwhile={Nothing}>{({ Folded }) => <Folded />}</Fetched>}
      {claim && (
        <Claim
          key={claim.nickname}
          nickname={claim.nickname}
          retry={(nickname) => start(claim.mode, nickname)}
          proceed={() => play(claim.mode)}
          cancel={() => setClaim(undefined)}
        />
      )}
    </>
  );
}

/** News comes first, and then the last run. */
function Tagline(): JSX.Element {
  const LastRunLine = !notice.value && lastRun.value && places.module.value?.LastRunLine;
  if (LastRunLine) return <LastRunLine />;
  return (
    <p class={notice.value ? "tagline news" : "tagline"} role="status">
      {t(notice.value ?? "menu.tagline")}
    </p>
  );
}

function Player(): JSX.Element | null {
  const who = player.value;
  if (who.state === "loading") return <div class="nickname note">{t("request.loading")}</div>;
  if (who.state === "known" && who.me.ban) return null;
  if (who.state !== "failed") return <NameField />;
  return (
    <div class="nickname failed">
      <p class="note bad" role="alert">{explainError(who.error)}</p>
      {sessionEnded.value
        ? <SessionChoice />
        : <button type="button" class="button" onClick={retryPlayer}>{t("action.retry")}</button>}
    </div>
  );
}

function PlayButton({ mode, start }: { mode: PlayMode; start(): void }): JSX.Element {
  const { name, Emblem } = mode, score = bestScore(name);
  return (
    <div class={`button primary mode ${name}`}>
      <Emblem />
      <button
        type="button"
        aria-label={t("menu.play", { mode: t(`${name}.name`) })}
        aria-describedby={`${name}-rules`}
        onClick={start}
      >
        {t(`${name}.name`)}
        <Icon name="play" />
      </button>
      {!!score && <b>{t("menu.best", { score })}</b>}
      <small id={`${name}-rules`}>{t(`${name}.rules`)}</small>
    </div>
  );
}
