import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { exec, LocationProvider, Route, Router, useLocation, useRoute } from "preact-iso/router";
import { isMode } from "../../protocol/modes/list.ts";
import { forgetMailedLink } from "../api/mailed_link.ts";
import { player, refreshPlayer, sessionEnded } from "../api/player.ts";
import { currentGame } from "../game/start.ts";
import { MODES } from "../modes/list.ts";
import { LoggedOut } from "../screens/account/logged_out.tsx";
import { FollowLastRun } from "../screens/play/last_run.tsx";
import { Game } from "../screens/play/play.tsx";
import { ReportDialog } from "../screens/report/dialog.tsx";
import { t } from "../text/messages.ts";
import { useCanvas, useLifetime } from "../ui/hooks.ts";
import { DownloadingScreen, type Lazy, lazy } from "../ui/lazy.tsx";
import { Redirect, useTitle } from "../ui/navigation.tsx";
import { Page } from "../ui/page.tsx";
import { OpenSheet } from "../ui/sheet.tsx";
import { Empty } from "../ui/states.tsx";
import { drawBackdrop } from "./backdrop.ts";
import { Menu } from "./menu.tsx";
import { MAILED_LINK_PATH, MENU_PATH, PLAY_PATH, ROUTES } from "./routes.ts";

/** A player who taps Play sooner than this has the network to themselves. */
const PRELOAD_AFTER_MS = 500;

const SCREENS = ROUTES.map(({ load, ...route }) => ({
  ...route,
  Content: lazy(async () => (await load()).default, DownloadingScreen),
}));

export function App(): JSX.Element {
  return (
    <LocationProvider>
      <Screens />
      <ReportDialog />
      <FollowLastRun />
      <OpenSheet />
    </LocationProvider>
  );
}

function Screens(): JSX.Element {
  const { path } = useLocation();
  useLayoutEffect(() => void (path !== MAILED_LINK_PATH && forgetMailedLink()), [path]);
  const covered = currentGame.value ||
    ROUTES.some((route) => route.drawsGame && exec(path, route.path));
  return (
    <>
      {!covered && <Backdrop />}
      <Router>
        <Route path={MENU_PATH} component={MenuScreen} />
        <Route path={PLAY_PATH} component={PlayScreen} />
        {SCREENS.map((screen) => <Route key={screen.path} component={LazyScreen} {...screen} />)}
        <Route default component={NotFound} />
      </Router>
    </>
  );
}

function Backdrop(): JSX.Element {
  return <canvas ref={useCanvas(drawBackdrop)} class="viewport" aria-hidden="true" />;
}

/** The other screens are downloaded one at a time, and only while the menu is open. */
function MenuScreen(): JSX.Element {
  useEffect(() => {
    const waiting = [...SCREENS];
    const timer = setTimeout(async () => {
      while (waiting.length > 0) await waiting.shift()!.Content.preload();
    }, PRELOAD_AFTER_MS);
    return () => {
      clearTimeout(timer);
      waiting.length = 0;
    };
  }, []);
  return <Menu />;
}

function PlayScreen(): JSX.Element {
  const game = currentGame.value;
  useTitle(game && t(`${game.mode}.name`));
  useLayoutEffect(() => () => currentGame.value = undefined, []);
  return game ? <Game key={game} mode={MODES[game.mode]} /> : <Redirect to={MENU_PATH} />;
}

function LazyScreen(
  { Content, impersonal }: { Content: Lazy<object>; impersonal?: true },
): JSX.Element {
  const { params } = useRoute();
  // The page may have been opened here, with no menu before it to ask who the player is.
  useLifetime(() => player.value.state === "loading" && refreshPlayer());
  if (params.mode && !isMode(params.mode)) return <NotFound />;
  return sessionEnded.value && !impersonal ? <LoggedOut /> : <Content {...params} />;
}

function NotFound(): JSX.Element {
  return (
    <Page title={t("notFound.title")} class="fitted">
      <Empty>
        <p>{t("notFound.why")}</p>
        <a class="button strong" href={MENU_PATH}>{t("notFound.action")}</a>
      </Empty>
    </Page>
  );
}
