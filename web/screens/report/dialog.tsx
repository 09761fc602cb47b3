import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { NameReportResponse } from "../../../protocol/http/moderation.ts";
import { SessionChoice } from "../account/logged_out.tsx";
import { api, playerTurn, sessionEnded } from "../../api/player.ts";
import { Name } from "../../looks/name.tsx";
import { useModal } from "../../ui/hooks.ts";
import { useAction } from "../../ui/request.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../text/messages.ts";
import { flagged, type Named } from "./flag.tsx";
import "./dialog.css";

type Outcome = NameReportResponse["outcome"];

/** Shows over any screen, once a `Flag` has been tapped. A change of player closes it. */
export function ReportDialog(): JSX.Element | undefined {
  const asked = flagged.value;
  useLayoutEffect(() => void (flagged.value = undefined), [playerTurn.value]);
  return asked && <Question key={asked} profile={asked.profile} />;
}

function Question({ profile }: { profile: Named }): JSX.Element {
  const dialog = useModal(), { busy, doubt, failure, run } = useAction();
  const [outcome, setOutcome] = useState<Outcome>();
  const send = (): unknown =>
    run(async (settle) => setOutcome(await settle(() => report(profile.nickname))));
  return (
    <dialog
      ref={dialog}
      class="card report"
      aria-labelledby="report-title"
      onClose={() => flagged.value = undefined}
    >
      <h2 id="report-title">{t(`report.${outcome ?? "title"}`)}</h2>
      <Name profile={profile} />
      <div class="report-state" aria-live="polite">
        {busy
          ? <Waiting>{doubt ?? t("report.sending")}</Waiting>
          : failure
          ? <p class="problem" role="alert">{failure}</p>
          : <p>{t(outcome ? `report.${outcome}.detail` : "report.why")}</p>}
      </div>
      {sessionEnded.value && <SessionChoice />}
      <div class="pair">
        <button type="button" class="button" onClick={() => dialog.current!.close()}>
          {t(outcome || busy ? "report.close" : "action.cancel")}
        </button>
        {!outcome && !sessionEnded.value && (
          <button type="button" class="button danger" disabled={busy} onClick={send}>
            {t(failure ? "action.retry" : "report.send")}
          </button>
        )}
      </div>
    </dialog>
  );
}

async function report(nickname: string): Promise<Outcome> {
  return (await api.callAsPlayer("POST /nicknames/reports", { nickname })).outcome;
}
