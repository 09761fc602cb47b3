// The page that a room's link opens.
import type { JSX } from "preact";
import { MODES as FACTS } from "../../../protocol/modes/list.ts";
import { readRoomCode, ROOM_PLAYERS_MAX } from "../../../protocol/private_room.ts";
import { api } from "../../api/player.ts";
import type { Reply } from "../../api/routes.ts";
import { ApiError } from "../../api/transport.ts";
import { play } from "../../game/start.ts";
import { MODES } from "../../modes/list.ts";
import { duration, explain, t } from "../../text/messages.ts";
import { useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { useRequest } from "../../ui/request.tsx";
import { Loaded, Problem } from "../../ui/states.tsx";
import { NameField } from "../nickname/field.tsx";
import { useNamedStart } from "../nickname/start.tsx";
import { Code } from "./code.tsx";
import { Invite } from "./invite.tsx";
import { screenPath } from "./link.ts";
import { recentRoom } from "./recent.ts";
import "./rooms.css";

type Found = Reply<`GET /rooms/${string}`>;

export default function Room({ code: written }: { code: string }): JSX.Element {
  const { start, claim } = useNamedStart();
  const request = useRequest(() => lookUp(written), [written]);
  const gone = request.state === "done" && typeof request.value === "string";
  return (
    <>
      <div inert={!!claim}>
        <Page title={t("room.title")} class={gone ? "fitted" : "fitted rooms room"}>
          <Loaded request={request}>
            {(room) =>
              typeof room === "string"
                ? (
                  <Problem message={explain("api", room)}>
                    <a class="button strong" href="/rooms">{t("room.otherCode")}</a>
                  </Problem>
                )
                : (
                  <Door
                    room={room}
                    join={() => claim || start(() => play(room.mode, { room: room.code }))}
                  />
                )}
          </Loaded>
        </Page>
      </div>
      {claim}
    </>
  );
}

/** Gives the room, or the refusal that says that there is none. Other failures are thrown. */
async function lookUp(written: string): Promise<Found | string> {
  const code = readRoomCode(written);
  if (!code) return "room_unknown";
  try {
    return await api.call(`GET /rooms/${code}`);
  } catch (error) {
    if (!(error instanceof ApiError) || !error.code.startsWith("room_")) throw error;
    if (recentRoom.value?.code === code) recentRoom.value = undefined;
    return error.code;
  }
}

function Door({ room, join }: { room: Found; join(): void }): JSX.Element {
  const { code, state } = room, recent = recentRoom.value?.code === code && recentRoom.value;
  useKeys(["Space", "Enter"], join);
  return (
    <>
      <div class="stack">
        {recent && recent.made ? <Invite code={code} /> : <Code code={code} />}
        <Terms room={room} />
      </div>
      <div class="stack">
        {state === "open"
          ? <NameField />
          : <p class="problem" role="alert">{explain("api", `room_${state}`)}</p>}
        {/* A room that takes nobody new still takes back one who has been in it. */}
        <button
          type="button"
          class={state === "open" || recent ? "button primary" : "button"}
          onClick={join}
        >
          {t(state === "open" || recent ? "room.join" : "action.retry")}
        </button>
        <a class="button" href={screenPath(code)}>
          <Icon name="eye" />
          {t("room.watch")}
        </a>
        <p class="about">{t("room.unranked")}</p>
      </div>
    </>
  );
}

function Terms({ room: { mode, bots, roundSeconds, players } }: { room: Found }): JSX.Element {
  const { Emblem } = MODES[mode];
  return (
    <div class="terms">
      <Emblem />
      <div>
        <h2>{t(`${mode}.name`)}</h2>
        <p>{t(`${mode}.rules`)}</p>
      </div>
      <ul>
        <li>{t("room.players", { players, most: ROOM_PLAYERS_MAX })}</li>
        <li>{t(bots ? "rooms.bots.on" : "rooms.bots.off")}</li>
        {FACTS[mode].rounds && roundSeconds && (
          <li>{t("room.rounds", { time: duration(1000 * roundSeconds) })}</li>
        )}
      </ul>
    </div>
  );
}
