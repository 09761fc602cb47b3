// The tile that says where a finished run stands and what it paid.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadOutcome, me, playerTurn } from "../../api/player.ts";
import { settle } from "../../api/settle.ts";
import { codeOf } from "../../api/transport.ts";
import { noteReceipt, type OwnRun, type Receipt, receiptOf } from "../../game/net/receipt.ts";
import { currentGame } from "../../game/start.ts";
import { type MessageKey, t } from "../../text/messages.ts";
import { Coins } from "../../ui/coins.tsx";
import { navigate } from "../../ui/navigation.tsx";
import { describeStanding } from "../leaderboard/standing.ts";
import { Celebration } from "../quests/celebration.tsx";
import { rewardsOfRun } from "../quests/rewards.ts";
import "./outcome.css";

/** A tile that opens on an older answer than this asks again, since others have played meanwhile. */
const FRESH_MS = 60_000;
/** Tries that have no answer, over about 15 s, before the player is left to ask. */
const TRIES_MAX = 6;

const WITHOUT_RECEIPT: Partial<Record<OwnRun["storage"], MessageKey>> = {
  late: "standing.late",
  lost: "standing.lost",
};

export function Tile({ run }: { run: OwnRun }): JSX.Element {
  const { receipt, failed, retry } = useReceipt(run);
  return (
    <>
      <div role="status">
        {receipt
          ? <Standing run={run} receipt={receipt} />
          : failed
          ? (
            <button type="button" onClick={retry}>
              <small>{t("standing.unknown")}</small>
              <b>{t("action.retry")}</b>
            </button>
          )
          : <p>{t(WITHOUT_RECEIPT[run.storage] ?? "standing.asking")}</p>}
      </div>
      {/* The menu has a celebration of its own, which takes in this run's rewards. */}
      {receipt && currentGame.value && <Celebration rewards={rewardsOfRun(receipt)} />}
    </>
  );
}

function Standing({ run, receipt }: { run: OwnRun; receipt: Receipt }): JSX.Element {
  const [where, next] = describeStanding(receipt), { stored, today: { playCoins } } = receipt;
  const count = rewardsOfRun(receipt).reduce(
    (sum, { coins }) => sum + coins,
    stored?.paid?.play ?? 0,
  );
  const board = `/leaderboard/${run.mode}?period=${stored?.rank ? "day" : "week"}&at=me`;
  return (
    <button type="button" class="standing" onClick={() => navigate(board)}>
      <b>{where}</b>
      <small>{next}</small>
      {count > 0 && <Coins count={count} gained />}
      {playCoins.earned >= playCoins.limit && <em>{t("quests.limit")}</em>}
    </button>
  );
}

/** Asks for the receipt of a saved run, unless the arena has passed it on. */
function useReceipt(run: OwnRun): { receipt?: Receipt; failed: boolean; retry(): void } {
  const [failed, setFailed] = useState(false), [retries, setRetries] = useState(0);
  const known = receiptOf(run), resetsAt = me.value?.today.resetsAt ?? "";
  // An answer from before midnight speaks of a board that has closed.
  const receipt = known && known.today.resetsAt >= resetsAt ? known : undefined;
  // A menu that follows a game is first rendered with the run before, which it never paints. This
  // waits for the paint, so that no call is made for that run.
  useEffect(() => {
    if (run.storage !== "saved" || receipt && Date.now() - receipt.atMs < FRESH_MS) return;
    const turn = playerTurn.value;
    let tries = 0, open = true;
    const wanted = (): boolean => open && turn === playerTurn.value && ++tries < TRIES_MAX;
    setFailed(false);
    settle(() => loadOutcome(run.mode), { wanted }).then(
      (outcome) => outcome && noteReceipt(run, outcome),
      (error) => codeOf(error) && open && setFailed(true),
    );
    return () => void (open = false);
  }, [run.storage, !receipt, retries]);
  return { receipt, failed, retry: () => setRetries(retries + 1) };
}
