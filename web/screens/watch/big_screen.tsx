// A private room for a projector or a stream: the game beside its code and its table of wins.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readRoomCode } from "../../../protocol/private_room.ts";
import type { RoomState } from "../../../protocol/wire/room.ts";
import { useAnswer } from "../../api/answer.ts";
import { ApiError, request } from "../../api/transport.ts";
import type { PlayMode } from "../../game/mode.ts";
import { MODES } from "../../modes/list.ts";
import { t } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { WinsTable } from "../rooms/wins.tsx";
import { CodeSwitch, Invitation } from "./invitation.tsx";
import { LinkNotice, Notice, Refused } from "./notice.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Spectator } from "./spectator.ts";
import { Heading, LiveCanvas } from "./stage.tsx";
import "./big_screen.css";

/** More names than this are written smaller, so that a full room fits. */
const FEW = 20;

/** The tab's title leaves the code out, since a streamer may be hiding it. */
export default function BigScreen({ code: typed }: { code: string }): JSX.Element {
  useLifetime(measureWindow);
  const found = useAnswer(async () => {
    const code = readRoomCode(typed);
    if (!code) throw new ApiError("room_unknown");
    return await request(fetch, null, `GET /rooms/${code}`);
  }, [typed]);
  if (found.state === "done") {
    const { code, mode } = found.value;
    return <Live key={code} code={code} mode={MODES[mode]} />;
  }
  return (
    <main class="game big-screen">
      <div class="stage">
        {found.state === "failed"
          ? (
            <Refused
              failure={{ ...found, state: "failed", source: "api", reason: found.code }}
              retry={found.reload}
            />
          )
          : (
            <Notice>
              <Waiting>{t("request.loading")}</Waiting>
            </Notice>
          )}
        <div class="controls">
          <Heading title={t("room.screen")} />
        </div>
      </div>
    </main>
  );
}

/** The text's size cannot be given in `vh` and `vw`, because WebKit applies a page's zoom to it twice. */
function measureWindow(signal: AbortSignal): void {
  const measure = (): void => {
    document.body.style.setProperty("--vw", `${innerWidth / 100}px`);
    document.body.style.setProperty("--vh", `${innerHeight / 100}px`);
  };
  measure();
  addEventListener("resize", measure, { signal });
}

function Live({ code, mode }: { code: string; mode: PlayMode }): JSX.Element {
  const [spectator] = useState(() => new Spectator(mode, code));
  const { session } = spectator, { state } = spectator.connection.status.value;
  const room = session.room.value, gathering = state === "open" && room?.waiting;
  return (
    <main class={gathering ? "game big-screen gathering" : "game big-screen"}>
      <LiveCanvas spectator={spectator} mode={mode} />
      <div class="stage">
        <LinkNotice spectator={spectator} />
        {state === "open" && !gathering && <Scoreboard session={session} />}
        {gathering && (
          <div class="welcome">
            <Invitation room={room} />
          </div>
        )}
        <div class="controls">
          <Heading title={t("room.screen")} />
          <CodeSwitch />
          <FullScreen />
        </div>
      </div>
      {/* The table outlasts the room, but a code that may lead nowhere is not offered. */}
      <div class="side">
        {room && state === "open" && !gathering && <Invitation room={room} />}
        {room && <Members room={room} />}
      </div>
    </main>
  );
}

function Members({ room }: { room: RoomState }): JSX.Element {
  const count = room.members.length;
  return (
    // It takes the focus so that a keyboard can scroll it.
    <section
      class={count > FEW ? "screen-table crowded" : "screen-table"}
      tabIndex={0}
      aria-labelledby="members-title"
    >
      <h2 id="members-title">{room.waiting ? t("screen.players", { count }) : t("room.wins")}</h2>
      {room.waiting && <p role="status">{t("screen.waiting")}</p>}
      {!room.waiting && count === 0 && <p>{t("room.wins.none")}</p>}
      <WinsTable room={room} />
    </section>
  );
}

/** An iPhone has no full screen for a page. */
function FullScreen(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): unknown =>
    document.fullscreenElement
      ? document.exitFullscreen?.()
      : document.querySelector(".big-screen")!.requestFullscreen?.();
  const label = t("screen.fill");
  return (
    <button type="button" class="fill" aria-label={label} title={label} onClick={toggle}>
      <Icon name="expand" />
    </button>
  );
}
