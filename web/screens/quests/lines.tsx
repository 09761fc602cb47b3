// The quests during a match: a line for each that is open, and a cheer when one is finished.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Quest } from "../../../protocol/economy/quests.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { refreshPlayer } from "../../api/player.ts";
import { counts, type Session } from "../../game/session/session.ts";
import { Coins } from "../../ui/coins.tsx";
import { t } from "../../text/messages.ts";
import { describe, Progress } from "./parts.tsx";
import { type Line, Tally } from "./tally.ts";
import { loadQuests } from "./today.ts";
import "./quests.css";

const CHEER_MS = 3000;

type Placing = Pick<RunResult, "place" | "entrants">;

interface LiveProps {
  session: Session;
  mode: Mode;
  placing?: Placing;
}

/** Keep it mounted from one run to the next. `placing` is that of the run which has just finished. */
export function QuestLines({ session, mode, placing }: LiveProps): JSX.Element {
  const lines = useLines(session, mode, placing), cheered = useCheer(lines);
  return (
    <>
      {session.runSoFar.value && (
        <ul class={`live-quests in-${mode}`} aria-label={t("menu.quests")}>
          {lines.filter(({ value, goal }) => value < goal).map((line) => (
            <li key={line.quest.id}>
              <Progress {...line} />
              {describe(line.quest)}
            </li>
          ))}
        </ul>
      )}
      {cheered && (
        <p key={cheered.id} class="cheer" role="status">
          <strong>
            {t("quests.done")}
            <Coins count={cheered.reward} />
          </strong>
          {describe(cheered)}
        </p>
      )}
    </>
  );
}

function useLines(session: Session, mode: Mode, placing?: Placing): Line[] {
  const [tally] = useState(() => new Tally(mode)), [, redraw] = useState({});
  const life = session.life.value, run = "run" in life ? life.run : undefined;
  const takeBack = useRef<(() => void) | undefined>(undefined);
  const storage = run?.storage;
  // Without an answer there are no lines, or they go on from this page's own count.
  const sync = (): void => {
    loadQuests().then((today) => {
      tally.sync(today);
      redraw({});
    }, () => {});
  };
  useLayoutEffect(sync, []);
  useLayoutEffect(() => {
    takeBack.current = run && counts(run) ? tally.add({ ...run, mode, ...placing }) : undefined;
    redraw({});
  }, [!run]);
  useLayoutEffect(() => {
    if (storage === "lost") takeBack.current?.();
    if (storage !== "saved" || !tally.isDue()) return;
    sync();
    refreshPlayer();
  }, [storage]);
  return tally.lines(session.runSoFar.value);
}

/** A quest that was seen open and is now finished, for a moment, and only once. */
function useCheer(lines: Line[]): Quest | undefined {
  const [seen] = useState(() => new Map<Quest, "open" | "cheered">());
  const [queue, setQueue] = useState<Quest[]>([]);
  useLayoutEffect(() => {
    for (const { quest, value, goal } of lines) {
      if (value < goal && !seen.has(quest)) seen.set(quest, "open");
      if (value < goal || seen.get(quest) !== "open") continue;
      seen.set(quest, "cheered");
      setQueue((waiting) => [...waiting, quest]);
    }
  });
  useEffect(() => {
    if (!queue[0]) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), CHEER_MS);
    return () => clearTimeout(timer);
  }, [queue[0]]);
  return queue[0];
}
