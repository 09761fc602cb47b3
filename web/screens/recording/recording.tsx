import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal } from "../../api/transport.ts";
import { ViewerHud } from "../../game/hud/viewer.tsx";
import type { PlayMode } from "../../game/mode.ts";
import { startRendering } from "../../game/render_loop.ts";
import { MODES } from "../../modes/list.ts";
import { t } from "../../text/messages.ts";
import { everyFrame } from "../../ui/animation.ts";
import { useCanvas, useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { navigate, showMenu, useTitle } from "../../ui/navigation.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { Controls } from "./controls.tsx";
import { IS_FRAMED } from "./framed.ts";
import { Ending, Fault, Gap } from "./notices.tsx";
import { Playback } from "./playback.ts";
import { faultOf, Tape } from "./tape.ts";
import "./recording.css";

/** A longer wait between frames, as on a page that was frozen, is not played through. */
const FRAME_MS_MAX = 250;
const LEAVING_KEYS = IS_FRAMED ? [] : ["Escape"];

/** The page that plays a recorded run. */
export default function Recording({ id }: { id: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  return <Opening key={`${id} ${tries}`} id={id} retry={() => setTries(tries + 1)} />;
}

function Opening({ id, retry }: { id: string; retry(): void }): JSX.Element {
  const [opened, setOpened] = useState<Tape | Refusal>();
  useLayoutEffect(() => {
    Tape.open(id, (path, init) => fetch(path, init)).catch(faultOf).then(setOpened);
  }, []);
  return opened instanceof Tape
    ? <Player tape={opened} />
    : <Unopened fault={opened} retry={retry} />;
}

function Unopened({ fault, retry }: { fault?: Refusal; retry(): void }): JSX.Element {
  useTitle(t("recording.title"));
  useKeys(LEAVING_KEYS, showMenu);
  return (
    <main class="downloading">
      <h1 class="unseen">{t("recording.title")}</h1>
      {fault ? <Fault fault={fault} retry={retry} /> : (
        <div class="card">
          <Waiting>{t("request.loading")}</Waiting>
          {!IS_FRAMED && <a class="button" href="/">{t("action.cancel")}</a>}
        </div>
      )}
    </main>
  );
}

function Player({ tape }: { tape: Tape }): JSX.Element {
  const mode: PlayMode = MODES[tape.header.mode], board = `/leaderboard/${mode.name}`;
  const [playback] = useState(() => new Playback(tape, mode));
  const { session } = playback, state = playback.state.value;
  const viewport = useCanvas((canvas, signal) => {
    let lastMs: number | undefined;
    everyFrame(signal, (nowMs) => {
      playback.advance(Math.min(nowMs - (lastMs ?? nowMs), FRAME_MS_MAX));
      lastMs = nowMs;
    });
    startRendering(canvas, session, mode, signal);
    playback.seek(0);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) playback.paused.value = true;
    }, { signal });
  });
  useTitle(t("recording.ended", { name: tape.run.nickname }));
  useKeys(LEAVING_KEYS, () => navigate(board));
  return (
    <main
      class={session.resting.value ? "playback resting" : "playback"}
      aria-busy={state === "loading"}
    >
      <canvas ref={viewport} class="viewport" />
      <div class="hud">
        {!IS_FRAMED && (
          <a class="leave" href={board} aria-label={t("menu.leaderboard")}>
            <Icon name="back" />
          </a>
        )}
        {!session.resting.value && <ViewerHud session={session} mode={mode} />}
        <Gap playback={playback} />
        {state !== "ready" && (
          <div key={state} class={`interlude ${typeof state === "string" ? state : "failed"}`}>
            {state === "loading"
              ? <Waiting>{t("request.loading")}</Waiting>
              : state === "ended"
              ? <Ending playback={playback} />
              : (
                <Fault
                  fault={state}
                  retry={() => playback.seek(playback.at.value)}
                />
              )}
          </div>
        )}
      </div>
      <Controls playback={playback} />
    </main>
  );
}
