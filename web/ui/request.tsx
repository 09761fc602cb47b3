// Hooks that track a call to the API: one that loads a screen, or one that the player sets off.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Answer, useAnswer, useStateFor } from "../api/answer.ts";
import { confirmPlayer, loadPlayer, playerTurn } from "../api/player.ts";
import { settle } from "../api/settle.ts";
import { asApiError, codeOf, type Refusal } from "../api/transport.ts";
import { explain, t } from "../text/messages.ts";
import { reloadIfDeployed } from "./deploys.ts";

/** A failed call in the player's words, with the wait if a limit refused it. */
export function explainError({ code, retryAfterS }: Refusal): string {
  return explain("api", code, retryAfterS);
}

export type Request<Value> = Answer<Value, { message: string }>;

/** `useAnswer`, with a failure in the player's words. */
export function useRequest<Value>(
  load: () => Promise<Value>,
  inputs?: unknown[],
  revision?: number,
): Request<Value> {
  const answer = useAnswer(load, inputs, revision);
  return answer.state === "failed" ? { ...answer, message: explainError(answer) } : answer;
}

/** Sends a request again until a reply comes, while the screen is open and the player the same. */
export type Settle = <Value>(send: (isRepeat: boolean) => Promise<Value>) => Promise<Value>;

export interface Action {
  busy: boolean;
  /** Says that the outcome is not known, while a request that had no reply is sent again. */
  doubt?: string;
  /** Why the last try failed. */
  failure?: string;
  run(act: (settle: Settle) => Promise<unknown>): Promise<void>;
}

type Status = Omit<Action, "run">;

/**
 * For a call that the player sets off. It fails if the browser has become another player since the
 * screen was drawn. When `inputs` change, its failure is forgotten and it is not sent again.
 */
export function useAction(inputs: unknown[] = []): Action {
  const [status, setStatus] = useStateFor<Status>({ busy: false }, inputs);
  const lifetime = useMemo(() => new AbortController(), inputs), shownTurn = playerTurn.value;
  useLayoutEffect(() => () => lifetime.abort(), [lifetime]);

  const settleHere: Settle = (send) => {
    const turn = playerTurn.value;
    return settle((isRepeat) => {
      confirmPlayer(turn);
      return send(isRepeat);
    }, {
      onDoubt: () => setStatus({ busy: true, doubt: t("api.outcome_unknown") }),
      wanted: () => !lifetime.signal.aborted,
    });
  };
  const run: Action["run"] = async (act) => {
    setStatus({ busy: true });
    try {
      confirmPlayer(shownTurn);
      await act(settleHere);
      setStatus({ busy: false });
    } catch (error) {
      const failed = asApiError(error);
      if (failed.code === "chunk_missing") reloadIfDeployed();
      // The request may have gone through after the player left, so their balance or name may be stale.
      if (failed.code === "outcome_unknown") settle(loadPlayer).catch(codeOf);
      setStatus({ busy: false, failure: explainError(failed) });
    }
  };
  return { ...status, run };
}

/** Says that an action has failed, or that its outcome is not known yet. */
export function Trouble({ action: { doubt, failure } }: { action: Action }): JSX.Element | null {
  if (doubt) return <p class="doubt" role="status">{doubt}</p>;
  return failure ? <p class="problem" role="alert">{failure}</p> : null;
}
