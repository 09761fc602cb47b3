import type { JSX } from "preact";
import { Company } from "../friends/company.tsx";
import { InviteIcon } from "../friends/share.tsx";
import { Hints } from "../../game/hints/hints.tsx";
import { Board } from "../../game/hud/board.tsx";
import { Feed } from "../../game/hud/feed.tsx";
import { Minimap } from "../../game/hud/minimap.tsx";
import { Ping } from "../../game/hud/ping.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { places } from "../../app/later.ts";
import { keepAwake } from "./awake.ts";
import type { Stay } from "./companions.tsx";
import { cuesBetween } from "../../game/sound/cues.ts";
import { useMoments } from "../../game/session/moments.ts";
import { Mute } from "../../game/sound/mute.tsx";
import { playSound } from "../../game/sound/sounds.ts";
import { unlockAudio } from "../../game/sound/unlock.ts";
import { vibrate } from "../../game/sound/vibration.ts";

export { QuestLines } from "../quests/lines.tsx";
export { ReplayBar } from "../../game/replay/bar.tsx";
export { LiveRejection } from "../sanctions/live.tsx";

/** By then the first snapshots, which are the largest, have come. */
const PREFETCH_AFTER_MS = 2000;
/** Oftener than snapshots come. */
const CUE_MS = 45;

export function Extras(stay: Stay): JSX.Element {
  useLifetime((signal) => {
    keepAwake(signal);
    // A game that a reload has rejoined had no Play tap.
    for (const type of ["pointerup", "touchend", "keyup"]) {
      addEventListener(type, unlockAudio, { signal });
    }
    setTimeout(places.load, PREFETCH_AFTER_MS);
  });
  useMoments(stay, CUE_MS, (before, now) => {
    for (const cue of cuesBetween(before, now)) {
      playSound(cue);
      vibrate(cue);
    }
  });
  return (
    <>
      <Hints {...stay} />
      <Company session={stay.session} />
      {!stay.session.resting.value && (
        <>
          <Minimap session={stay.session} />
          <div class="tools">
            <Mute />
            <InviteIcon mode={stay.mode.name} />
            <Ping session={stay.session} />
          </div>
          <Board session={stay.session} />
          <Feed {...stay} />
        </>
      )}
    </>
  );
}
