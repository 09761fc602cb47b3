import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { useSettled } from "../ui/hooks.ts";
import { Guide } from "./guide.tsx";
import { ListsView } from "./lists/view.tsx";
import { LogView } from "./log/view.tsx";
import { NoticeBar } from "./notices.tsx";
import { Button } from "./parts/button.tsx";
import { useKeys } from "./parts/keys.ts";
import { Decisions } from "./decisions.ts";
import type { Queue } from "./queue/queue.ts";
import { QueueView } from "./queue/view.tsx";
import { call, logOut, refreshSession } from "./session.ts";
import { t } from "./text/messages.ts";

const TABS = ["queue", "lists", "log"] as const;
const REFRESH_MS = 30_000;

/** Holds the undo history, which lasts across the console's tabs until logging out. */
export function Console({ me, queue }: { me: ModeratorResponse; queue: Queue }): JSX.Element {
  const [decisions] = useState(() => new Decisions(call, queue));
  const [guiding, setGuiding] = useState(false);
  const [place, player] = useHash().split("/");
  const tab = TABS.find((tab) => tab === place) ?? "queue";

  useEffect(() => {
    const timer = setInterval(() => {
      if (document.hidden) return;
      refreshSession();
      queue.topUp();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const revision = useSettled(decisions.revision.value, 0);
  useEffect(() => {
    if (revision > 0) refreshSession();
  }, [revision]);
  useKeys({ KeyZ: () => decisions.undoLast(), "Shift+Slash": () => setGuiding(true) });

  return (
    <>
      <header class="masthead">
        <h1 class="wide-only">{t("title")}</h1>
        <nav>
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {t(`tab.${name}`)}
            </a>
          ))}
        </nav>
        <bdi class="wide-only">{me.email}</bdi>
        <Button kind="quiet wide-only" hotkey="?" act={() => setGuiding(true)}>
          {t("guide.title")}
        </Button>
        <Button kind="quiet" act={logOut}>{t("logout")}</Button>
      </header>
      <main>
        {tab === "queue" && <QueueView queue={queue} decisions={decisions} waiting={me.waiting} />}
        {tab === "lists" && <ListsView decisions={decisions} />}
        {tab === "log" && <LogView decisions={decisions} player={player} />}
        <NoticeBar decisions={decisions} />
      </main>
      {guiding && <Guide close={() => setGuiding(false)} />}
    </>
  );
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(1);
}
