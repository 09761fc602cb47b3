// The states of a call to the API.
import { type Answer, useAnswer, useStateFor } from "../api/answer.ts";
import { codeOf } from "../api/api.ts";
import { explain } from "../text/messages.ts";
import { reloadIfDeployed } from "./deploys.ts";

export type Request<Value> = Answer<Value, { message: string }>;

/** `useAnswer`, with a failure in the player's words. */
export function useRequest<Value>(load: () => Promise<Value>, inputs?: unknown[]): Request<Value> {
  const answer = useAnswer(load, inputs);
  return answer.state === "failed" ? { ...answer, message: explain("api", answer.code) } : answer;
}

export interface Action {
  busy: boolean;
  /** Why the last try failed. */
  failure?: string;
  run(act: () => Promise<unknown>): Promise<void>;
}

/** For a call that the player sets off. Its failure is forgotten when `inputs` change. */
export function useAction(inputs: unknown[] = []): Action {
  const [status, setStatus] = useStateFor<Omit<Action, "run">>({ busy: false }, inputs);
  const run: Action["run"] = async (act) => {
    setStatus({ busy: true });
    try {
      await act();
      setStatus({ busy: false });
    } catch (error) {
      const code = codeOf(error);
      if (code === "chunk_missing") reloadIfDeployed();
      setStatus({ busy: false, failure: explain("api", code) });
    }
  };
  return { ...status, run };
}
