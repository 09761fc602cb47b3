import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startRendering } from "../../game/render_loop.ts";
import { Companions } from "./companions.tsx";
import { Bulletins } from "../../game/hud/bulletins.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { showToast } from "../../ui/toast.ts";
import { listen } from "../../game/input/listen.ts";
import { Interruption } from "./interruption.tsx";
import { Stay } from "../../game/net/stay.ts";
import type { PlayMode } from "../../game/mode.ts";
import { t } from "../../text/messages.ts";
import { Extra, Fetched, Fetching } from "../../app/fetched.tsx";
import { useCanvas, useKeys } from "../../ui/hooks.ts";
import { holdBack, showMenu } from "../../ui/navigation.tsx";

/** One stay in the arenas, from asking the API for a seat to leaving. */
export function Game({ mode }: { mode: PlayMode }): JSX.Element {
  const [stay] = useState((): Stay =>
    new Stay(mode, (miss) => {
      showMenu();
      sheet.value = (
        <Sheet title={t(miss === "closed" ? "away.closed.title" : "away.title")}>
          <Fetched Meanwhile={Fetching}>
            {({ Missed }) => <Missed mode={mode} session={session} miss={miss} />}
          </Fetched>
        </Sheet>
      );
    })
  );
  const { session, connection: { status } } = stay;
  const viewport = useCanvas((canvas, signal) => {
    listen(canvas, session, signal);
    startRendering(canvas, session, mode, signal);
    stay.begin(signal);
    // A thumb that steers near the screen's edge makes the gesture for Back by accident.
    holdBack(signal, () => {
      const running = !!session.progress && ["open", "resuming"].includes(status.value.state);
      if (running) showToast(t("link.held"));
      return running;
    });
  });
  useKeys(["Escape"], showMenu);

  const { state } = status.value;
  return (
    <main class="game">
      <canvas ref={viewport} class="viewport" />
      {state !== "joining" && session.mirror.ownId >= 0 && (
        <div class="hud" inert={state !== "open"}>
          <mode.Hud session={session} />
          <Extra>{({ LiveRejection }) => <LiveRejection session={session} />}</Extra>
          <Companions session={session} mode={mode} />
          {!session.resting.value && (
            <button type="button" class="leave" aria-label={t("action.menu")} onClick={showMenu}>
              <Icon name="close" />
            </button>
          )}
          {state === "open" && <Bulletins session={session} />}
        </div>
      )}
      <Interruption stay={stay} mode={mode} />
    </main>
  );
}
