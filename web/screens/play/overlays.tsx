// All that goes along with play in every mode, and that the first frame can do without.
import type { JSX } from "preact";
import { Hints } from "../../game/hints/hints.tsx";
import { banners } from "../../game/hud/banners.ts";
import { Board } from "../../game/hud/board.tsx";
import { Feed } from "../../game/hud/feed.tsx";
import { Minimap } from "../../game/hud/minimap.tsx";
import { useMomentBanners } from "../../game/hud/moments.tsx";
import { Ping } from "../../game/hud/ping.tsx";
import type { GameProps } from "../../game/mode.ts";
import { usePlayChanges } from "../../game/session/play_state.ts";
import { cuesBetween } from "../../game/sound/cues.ts";
import { MuteButton, playSound, toggleSound, unlockAudio } from "../../game/sound/sound.tsx";
import { vibrate } from "../../game/sound/vibration.ts";
import { currentGame } from "../../game/start.ts";
import { PAPER } from "../../looks/palette.ts";
import { t } from "../../text/messages.ts";
import { keepAwake } from "../../ui/awake.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { sound } from "../../ui/preferences.ts";
import { FriendAlerts } from "../friends/alerts.tsx";
import { InviteIcon } from "../friends/invite.tsx";
import { QuestLines } from "../quests/lines.tsx";
import { LiveRejection } from "../sanctions/live.tsx";
import { LiveSharing } from "../share/live.tsx";
import { FollowBar } from "../watch/follow.tsx";
import { preloadOutcome } from "./last_run.tsx";
import { RoomButton } from "./room_parts.tsx";
import "./overlays.css";

export { Actions } from "./actions.tsx";
export { BannerSlot } from "../../game/hud/banner_slot.tsx";

/** More often than snapshots come. */
const CUE_MS = 45;

export function Overlays({ session, mode }: GameProps): JSX.Element {
  useLifetime((signal) => {
    keepAwake(signal);
    preloadOutcome();
    addEventListener("keydown", switchSoundByKey, { signal });
    // A game that a reload has rejoined had no Play tap.
    for (const type of ["pointerup", "touchend", "keyup"]) {
      addEventListener(type, unlockAudio, { signal });
    }
  });
  usePlayChanges({ session, mode }, CUE_MS, (before, now) => {
    for (const cue of cuesBetween(before, now, mode)) {
      playSound(cue);
      vibrate(cue);
    }
  });
  useMomentBanners(session);
  const resting = session.resting.value, inRoom = !!currentGame.value?.room;
  return (
    <>
      <FollowBar session={session} />
      <LiveRejection session={session} />
      <Hints session={session} mode={mode} />
      {!inRoom && <FriendAlerts session={session} />}
      <div class="ticker">
        <LiveSharing session={session} mode={mode} />
        {!inRoom && <QuestLines session={session} mode={mode.name} placing={session.placing} />}
        {!resting && <Feed session={session} mode={mode} />}
      </div>
      {!resting && (
        <>
          <Minimap session={session} />
          <Ping session={session} />
          <Board session={session} pinned={inRoom && <RoomButton session={session} />}>
            <MuteButton />
            {!inRoom && <InviteIcon mode={mode.name} />}
          </Board>
        </>
      )}
    </>
  );
}

function switchSoundByKey({ code, repeat }: KeyboardEvent): void {
  if (code !== "KeyM" || repeat) return;
  toggleSound();
  banners.show({ topic: "sound", title: t(sound.value ? "sound.on" : "sound.off"), colour: PAPER });
}
