import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Failure } from "../../game/net/connection.ts";
import { explain, type MessageKey, t } from "../../text/messages.ts";
import { Waiting } from "../../ui/waiting.tsx";
import type { Spectator } from "./spectator.ts";
import "./notice.css";

/** What a spectator is told while the link is tried again, by why it closed. */
const WAITS: Record<string, MessageKey> = {
  overloaded: "watch.yielded",
  spectators_full: "watch.queued",
  restarting: "link.restarting",
  shutting_down: "watch.moving",
};

/** An open link waits only while the arena is paused after a restart. */
const USUAL_WAITS = {
  joining: "link.joining",
  open: "watch.paused",
  resuming: "link.resuming",
  restarting: "link.restarting",
  moving: "watch.moving",
} as const;

/** Refusals whose usual words speak of a seat. */
const REFUSALS: Record<string, MessageKey> = { overloaded: "watch.overloaded" };

/** Another try cannot bring these rooms back. */
const GONE = ["room_unknown", "room_closed"];
const OUTDATED = ["protocol_mismatch", "client_outdated"];

/** A card in the middle of the picture. What is around it can still be used. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="watch-notice">
      <div class="card">{children}</div>
    </div>
  );
}

/** Says why the picture is missing or stands still. */
export function LinkNotice({ spectator }: { spectator: Spectator }): JSX.Element | null {
  const { connection, session } = spectator, status = connection.status.value;
  // The arena's own reason holds through the failed tries that follow it, as during a restart.
  const told = useRef<MessageKey>(undefined);
  told.current = status.state === "resuming"
    ? WAITS[status.reason ?? ""] ?? told.current
    : undefined;
  if (status.state === "failed") {
    return <Refused failure={status} retry={() => connection.join()} />;
  }
  if (status.state === "open" && session.pausedUntilMs.value === undefined) return null;
  return (
    <Notice>
      <Waiting>{t(told.current ?? USUAL_WAITS[status.state])}</Waiting>
    </Notice>
  );
}

/** `retry` ends in another `failure`, or in this card's going. */
export function Refused({ failure, retry }: { failure: Failure; retry(): void }): JSX.Element {
  const { source, reason, retryAfterS } = failure, [retried, setRetried] = useState<Failure>();
  const outdated = OUTDATED.includes(reason);
  const again = (): void => {
    setRetried(failure);
    if (outdated) location.reload();
    else retry();
  };
  return (
    <Notice>
      {retried === failure ? <Waiting>{t("link.joining")}</Waiting> : (
        <>
          <p role="alert">
            {reason in REFUSALS ? t(REFUSALS[reason]) : explain(source, reason, retryAfterS)}
          </p>
          {GONE.includes(reason)
            ? <a class="button" href="/rooms">{t("watch.otherRoom")}</a>
            : (
              <button type="button" class="button" onClick={again}>
                {t(outdated ? "page.reload" : "action.retry")}
              </button>
            )}
        </>
      )}
    </Notice>
  );
}
