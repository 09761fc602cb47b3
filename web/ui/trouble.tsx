import type { JSX } from "preact";
import type { Action } from "./request.tsx";

/** Says that an action has failed, or that its outcome is not known yet. */
export function Trouble({ action: { doubt, failure } }: { action: Action }): JSX.Element | null {
  if (doubt) return <p class="doubt" role="status">{doubt}</p>;
  return failure ? <p class="problem" role="alert">{failure}</p> : null;
}
