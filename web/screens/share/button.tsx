import type { JSX } from "preact";
import type { OwnRun } from "../../game/net/receipt.ts";
import type { Session } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { sheet } from "../../ui/sheet.tsx";
import { momentOf } from "./moment.ts";
import { ShareSheet } from "./sheet.tsx";

export function ShareButton({ session, run }: { session: Session; run: OwnRun }): JSX.Element {
  const open = (): void => {
    sheet.value = <ShareSheet run={run} name={session.ownName.value} moment={momentOf(session)} />;
  };
  return (
    <button type="button" class="button" onClick={open}>
      <Icon name="share" />
      {t("share.action")}
    </button>
  );
}
