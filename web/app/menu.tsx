import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { bestScore, me, player, refreshPlayer, retryPlayer, sessionEnded } from "../api/player.ts";
import type { PlayMode } from "../game/mode.ts";
import { lastRun } from "../game/net/last_run.ts";
import { chosenMode, play } from "../game/start.ts";
import { MODES } from "../modes/list.ts";
import { Folded } from "../screens/account/folded.tsx";
import { SessionChoice } from "../screens/account/logged_out.tsx";
import { Offer } from "../screens/account/offer.tsx";
import { PartyBanner } from "../screens/friends/invitation.tsx";
import { InviteButton } from "../screens/friends/invite.tsx";
import { NameField } from "../screens/nickname/field.tsx";
import { useNamedStart } from "../screens/nickname/start.tsx";
import { LastRunCard } from "../screens/play/last_run.tsx";
import { Sanction } from "../screens/sanctions/notices.tsx";
import { t } from "../text/messages.ts";
import { Coins } from "../ui/coins.tsx";
import { noteOpener, useReturnToOpener } from "../ui/focus.ts";
import { useCanvas, useKeys, useLifetime } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { lazy, shared } from "../ui/lazy.tsx";
import { notice, useTitle } from "../ui/navigation.tsx";
import { Picture } from "../ui/picture.tsx";
import { explainError } from "../ui/request.tsx";
import { drawLogo } from "./logo.ts";
import "./menu.css";

// A newcomer has neither, and so does not download them.
const loadNews = shared(() => import("./news.tsx"));
const News = lazy(() => loadNews().then((module) => module.News));
const Streak = lazy(() => loadNews().then((module) => module.Streak));

export function Menu(): JSX.Element {
  const { start, claim } = useNamedStart();
  useTitle();
  useLifetime(refreshPlayer);
  useLayoutEffect(() => () => notice.value = undefined, []);
  useReturnToOpener();
  useKeys(["Space", "Enter"], () => claim || start(() => play(chosenMode.value)));
  return (
    <>
      <main class="menu" inert={!!claim} onClickCapture={noteOpener}>
        <Corners />
        <header class={lastRun.value && "after-run"}>
          <h1 aria-label={t("title")}>
            <canvas ref={useCanvas(drawLogo)} />
          </h1>
          <Tagline />
          <Sanction />
          {me.value && <News />}
        </header>
        <div class="card">
          {me.value && <Streak />}
          <Player />
          {Object.values(MODES).map((mode) => (
            <PlayButton
              key={mode.name}
              mode={mode}
              start={() => start(() => play(mode.name))}
            />
          ))}
          <Offer />
          <Destinations />
        </div>
        <Footer />
      </main>
      <Folded />
      {claim}
    </>
  );
}

/** The line under the logo: any news, or else the last run, or else the slogan. */
function Tagline(): JSX.Element {
  if (!notice.value && lastRun.value) return <LastRunCard />;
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
  const { name, colour, Emblem } = mode, score = bestScore(name);
  return (
    <div class={`button primary mode ${name}`} style={{ "--mode": colour }}>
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

function Destinations(): JSX.Element {
  return (
    <nav class="destinations">
      <Destination name="leaderboard" />
      <Destination name="shop" />
      <Destination name="quests" />
      <Destination name="profile" />
    </nav>
  );
}

function Destination(
  { name }: { name: "leaderboard" | "shop" | "quests" | "profile" },
): JSX.Element {
  return (
    <a href={`/${name}`} class={`button to-${name}`}>
      <Picture name={name} />
      {t(`menu.${name}`)}
    </a>
  );
}

function Corners(): JSX.Element {
  const profile = me.value;
  return (
    <div class="corners">
      {(player.value.state === "newcomer" || profile?.identity.account === false) && (
        <a href="/log-in" class="button to-logIn">{t("account.logIn")}</a>
      )}
      {profile && (
        <a href="/shop" class="button purse to-purse">
          <Coins count={profile.coins} />
        </a>
      )}
    </div>
  );
}

/** The row under the menu's card. */
function Footer(): JSX.Element {
  return (
    <footer>
      <PartyBanner />
      <a href={`/watch/${chosenMode.value}`} class="button to-watch">
        <Icon name="eye" />
        {t("menu.watch")}
      </a>
      <a href="/rooms" class="button to-rooms">
        <Icon name="lock" />
        {t("menu.rooms")}
      </a>
      <InviteButton />
      <a href="/settings" class="button to-settings" aria-label={t("settings.title")}>
        <Picture name="settings" />
      </a>
    </footer>
  );
}
