import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PauseCountdown } from "../../game/hud/countdown.tsx";
import { Notices } from "../../game/hud/status.tsx";
import { listen } from "../../game/input/listen.ts";
import type { CardParts, GameProps, PlayMode } from "../../game/mode.ts";
import { GameClient } from "../../game/net/client.ts";
import { startRendering } from "../../game/render_loop.ts";
import { currentGame } from "../../game/start.ts";
import { t } from "../../text/messages.ts";
import { useCanvas, useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy, shared } from "../../ui/lazy.tsx";
import { holdBack, showMenu } from "../../ui/navigation.tsx";
import { sheet } from "../../ui/sheet.tsx";
import { showToast } from "../../ui/toast.ts";
import { Flag } from "../report/flag.tsx";
import { GameOver } from "./game_over.tsx";
import { Interruption } from "./interruption.tsx";
import { Outcome } from "./last_run.tsx";
import { RoomLayer, Wins } from "./room_parts.tsx";
import "./play.css";

/** They are fetched after the first snapshot. If that fails, play goes on without them. */
const loadOverlays = shared(() => import("./overlays.tsx"));
const Overlays = lazy<GameProps>(() => loadOverlays().then((module) => module.Overlays));
const BannerSlot = lazy<Pick<GameProps, "session">>(() =>
  loadOverlays().then((module) => module.BannerSlot)
);
const Actions: CardParts["Actions"] = lazy(() => loadOverlays().then((module) => module.Actions));

const CARD_PARTS: CardParts = { Outcome, Actions, Flag };
const ROOM_CARD_PARTS: CardParts = { ...CARD_PARTS, Wins };

/** The play screen. Showing it starts a game, and removing it leaves the game. */
export function Game({ mode }: { mode: PlayMode }): JSX.Element {
  const { room, arena } = currentGame.peek() ?? {};
  const [client] = useState((): GameClient =>
    new GameClient(mode, (cause) => {
      showMenu();
      sheet.value = <GameOver session={session} mode={mode} room={room} cause={cause} />;
    }, { room, arena })
  );
  const { session, connection: { status } } = client;
  const viewport = useCanvas((canvas, signal) => {
    listen(canvas, session, signal);
    startRendering(canvas, session, mode, signal);
    client.start(signal);
    // A thumb that steers near the screen's edge makes the gesture for Back by accident.
    holdBack(signal, () => {
      const running = !!session.progress && status.value.state !== "moving" &&
        status.value.state !== "failed";
      if (running) showToast(t("link.held"));
      return running;
    });
  });
  useKeys(["Escape"], showMenu);

  const { state } = status.value, open = state === "open";
  const waiting = useComputed(() => session.room.value?.waiting).value;
  return (
    <main class="game">
      <canvas ref={viewport} class="viewport" />
      {state !== "joining" && session.mirror.ownId >= 0 && (
        <div class="hud" inert={!open} hidden={waiting}>
          <mode.Hud session={session} parts={room ? ROOM_CARD_PARTS : CARD_PARTS} />
          <Overlays session={session} mode={mode} />
          {!session.resting.value && (
            <button type="button" class="leave" aria-label={t("action.menu")} onClick={showMenu}>
              <Icon name="close" />
            </button>
          )}
          {open && (
            <Notices session={session}>
              <BannerSlot session={session} />
            </Notices>
          )}
          {open && session.pausedUntilMs.value && <PauseCountdown session={session} />}
        </div>
      )}
      {room && <RoomLayer session={session} mode={mode} linked={open} />}
      <Interruption client={client} mode={mode.name} />
    </main>
  );
}
