// The quests during a match: a passing line for one that moves, and a cheer for one that is done.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Quest } from "../../../protocol/economy/quests.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { me, player, refreshPlayer } from "../../api/player.ts";
import { banners } from "../../game/hud/banners.ts";
import { counts, type Session } from "../../game/session/session.ts";
import { MINT } from "../../looks/palette.ts";
import { Coins } from "../../ui/coins.tsx";
import { t } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { useNewDay } from "./midnight.ts";
import { QuestNews } from "./news.ts";
import { describe, Progress } from "./parts.tsx";
import { type Line, Tally } from "./tally.ts";
import "./quests.css";
import "./lines.css";

const LINE_MS = 3000, CHEER_MS = 3000;
const TOPIC = "quest.";

type Placing = Pick<RunResult, "place" | "entrants">;

interface LiveProps {
  session: Session;
  mode: Mode;
  placing?: Placing;
}

/** Keep it mounted from one run to the next. `placing` is that of the run which has just finished. */
export function QuestLines({ session, mode, placing }: LiveProps): JSX.Element | undefined {
  const lines = useLines(session, mode, placing), running = !!session.runSoFar.value;
  const [news] = useState(() => new QuestNews()), [moved, setMoved] = useState<Line>();
  useLayoutEffect(() => {
    const { advanced, completed } = news.find(lines);
    if (!running) {
      // The card of a finished run tells of its quests.
      banners.withdraw(({ topic }) => topic.startsWith(TOPIC));
      return setMoved(undefined);
    }
    if (advanced || completed.some(({ id }) => id === moved?.quest.id)) setMoved(advanced);
    completed.forEach(cheer);
  });
  useEffect(() => {
    if (!moved) return;
    const timer = setTimeout(() => setMoved(undefined), LINE_MS);
    return () => clearTimeout(timer);
  }, [moved]);
  return moved && (
    <div key={moved.quest.id} class="live-quest">
      <Progress {...moved} />
      {describe(moved.quest)}
    </div>
  );
}

function cheer(quest: Quest): void {
  banners.show({
    topic: TOPIC + quest.id,
    title: t("quests.done"),
    detail: (
      <>
        {describe(quest)}
        <Coins count={quest.reward} />
      </>
    ),
    colour: MINT,
    cue: "quest",
    forMs: CHEER_MS,
  });
}

function useLines(session: Session, mode: Mode, placing?: Placing): Line[] {
  const [tally] = useState(() => new Tally(mode)), [, redraw] = useState({});
  const life = session.life.value, run = "run" in life ? life.run : undefined;
  const takeBack = useRef<(() => void) | undefined>(undefined);
  const storage = run?.storage, today = me.value?.today;
  // A game that a reload has rejoined had no menu before it to ask who the player is.
  useLifetime(() => player.value.state === "loading" && refreshPlayer());
  useNewDay();
  // Without a profile there are no lines. Between its updates they go on from this page's count.
  useLayoutEffect(() => {
    if (today) tally.sync(today);
    redraw({});
  }, [today]);
  useLayoutEffect(() => {
    takeBack.current = run && counts(run) ? tally.add({ ...run, mode, ...placing }) : undefined;
    redraw({});
  }, [!run]);
  useLayoutEffect(() => {
    if (storage === "lost") takeBack.current?.();
  }, [storage]);
  return tally.lines(session.runSoFar.value);
}
