// What a screen shows in place of its content.
import type { ComponentChildren, JSX } from "preact";
import type { MeResponse } from "../../protocol/http/profile.ts";
import { player, retryPlayer } from "../api/player.ts";
import { t } from "../text/messages.ts";
import { explainError, type Request } from "./request.tsx";
import { Waiting } from "./waiting.tsx";

/** A spinner, a failure with a way to try again, or what `children` makes of the value. */
export function Loaded<Value>({ request, waiting = t("request.loading"), children }: {
  request: Request<Value>;
  waiting?: string;
  children: (value: Value) => ComponentChildren;
}): JSX.Element {
  if (request.state === "done") return <>{children(request.value)}</>;
  if (request.state === "failed") {
    return <Failed message={request.message} retry={request.reload} />;
  }
  return <Loading>{waiting}</Loading>;
}

/** The same for the player's profile. */
export function LoadedPlayer(
  { children }: { children: (me: MeResponse) => ComponentChildren },
): JSX.Element {
  const who = player.value;
  if (who.state === "known") return <>{children(who.me)}</>;
  if (who.state === "newcomer") return <Empty>{t("profile.newcomer")}</Empty>;
  if (who.state === "failed") {
    return <Failed message={explainError(who.error)} retry={retryPlayer} />;
  }
  return <Loading>{t("request.loading")}</Loading>;
}

function Loading({ children }: { children: string }): JSX.Element {
  return (
    <div class="state">
      <Waiting>{children}</Waiting>
    </div>
  );
}

function Failed({ message, retry }: { message: string; retry(): void }): JSX.Element {
  return (
    <Problem message={message}>
      <button type="button" class="button" onClick={retry}>{t("action.retry")}</button>
    </Problem>
  );
}

/** Says what is wrong. `children` offer the ways on. */
export function Problem(
  { message, children }: { message: string; children: ComponentChildren },
): JSX.Element {
  return (
    <div class="state">
      <Snakelet mood="dazed" />
      <p role="alert">{message}</p>
      {children}
    </div>
  );
}

/** Says why there is nothing to show. */
export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="state">
      <Snakelet mood="asleep" />
      {children}
    </div>
  );
}

const EYES = { asleep: "M76 22q3 4 6 0m5 0q3 4 6 0", dazed: "m76 19 6 6m0-6-6 6m11-6 6 6m0-6-6 6" };

function Snakelet({ mood }: { mood: keyof typeof EYES }): JSX.Element {
  const body = "M10 44c12 0 10-18 23-18s9 18 23 18 12-18 26-20";
  return (
    <svg class={`snakelet ${mood}`} viewBox="0 0 104 56" aria-hidden="true">
      <path d={body} />
      <path d={body} />
      <path d={body} />
      <ellipse cx="84.5" cy="23" rx="15" ry="12.5" />
      <path d={EYES[mood]} />
    </svg>
  );
}
