import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Decisions } from "./decisions.ts";
import { Button } from "./parts/button.tsx";
import { Dialog } from "./parts/dialog.tsx";
import type { Feed } from "./queue/feed.ts";
import { logOut } from "./session.ts";
import { t } from "./text/messages.ts";

/** How long logging out waits to give the names back. Their leases lapse by themselves otherwise. */
const RELEASE_MS_MAX = 1500;

/** Asks first while decisions are unanswered. */
export function LogOutButton(
  { feed, decisions }: { feed: Feed; decisions: Decisions },
): JSX.Element {
  const [state, setState] = useState<"in" | "asking" | "leaving">("in");
  const count = decisions.acts.value.length;
  const leave = async (): Promise<void> => {
    setState("leaving");
    const patience = new Promise((resolve) => setTimeout(resolve, RELEASE_MS_MAX));
    await Promise.race([feed.close(), patience]);
    await logOut();
  };
  return (
    <>
      <Button
        kind="quiet"
        disabled={state === "leaving"}
        act={() => count > 0 ? setState("asking") : leave()}
      >
        {t("logout")}
      </Button>
      {state === "asking" && (
        <Dialog
          title={t("logout.ask")}
          submit={{ label: t("logout"), act: leave }}
          close={() => setState((state) => state === "asking" ? "in" : state)}
        >
          <p>{count > 0 ? t("logout.unsent", { count }) : t("logout.all_sent")}</p>
        </Dialog>
      )}
    </>
  );
}
