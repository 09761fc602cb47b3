import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { tabStore } from "../storage.ts";
import { useLifetime } from "../ui/hooks.ts";
import { Decisions } from "./decisions.ts";
import { Guide } from "./guide.tsx";
import { ListsView } from "./lists/view.tsx";
import { LogView } from "./log/view.tsx";
import { LogOutButton } from "./logout.tsx";
import { NoticeBar } from "./notices.tsx";
import { Button } from "./parts/button.tsx";
import { useKeys } from "./parts/keys.ts";
import { useSingleTaps } from "./parts/taps.ts";
import type { Feed } from "./queue/feed.ts";
import { usePresence } from "./queue/presence.ts";
import { QueueView } from "./queue/view.tsx";
import { callAs, session } from "./session.ts";
import { SuspectsView } from "./suspects/view.tsx";
import { t } from "./text/messages.ts";

const TABS = ["queue", "suspects", "lists", "log"] as const;

/** Holds the undo history, which lasts across the console's tabs until logging out. */
export function Console({ account, me, feed }: {
  account: string;
  me: ModeratorResponse;
  feed: Feed;
}): JSX.Element {
  const decisions = useDecisions(account, feed);
  const [guiding, setGuiding] = useState(false);
  const [place, part] = useHash().split("/");
  const tab = TABS.find((tab) => tab === place) ?? "queue";
  usePresence(feed, tab === "queue");
  useSingleTaps();
  useKeys({ KeyZ: () => decisions.undoLast(), "Shift+Slash": () => setGuiding(true) });

  return (
    <>
      <header class="masthead">
        <h1 class="wide-or-spoken">{t("title")}</h1>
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
        <LogOutButton feed={feed} decisions={decisions} />
      </header>
      <main>
        {tab === "queue" && <QueueView feed={feed} decisions={decisions} me={me} />}
        {tab === "suspects" && <SuspectsView decisions={decisions} struck={part === "struck"} />}
        {tab === "lists" && <ListsView decisions={decisions} />}
        {tab === "log" && <LogView decisions={decisions} player={part} />}
        <NoticeBar decisions={decisions} />
      </main>
      {guiding && <Guide close={() => setGuiding(false)} />}
    </>
  );
}

/** The tab keeps unanswered decisions for their own moderator. Leaving it with some asks first. */
function useDecisions(account: string, feed: Feed): Decisions {
  const [decisions] = useState(() => {
    const shelf = { store: tabStore, key: `coil.moderator.unsent.${account}` };
    return new Decisions(callAs(account), feed, shelf);
  });
  useLifetime((signal) => {
    // This must not wait for a render, or the call that found the login gone would count as refused.
    const unsubscribe = session.subscribe(({ state }) => state === "out" && decisions.close());
    signal.addEventListener("abort", unsubscribe);
    addEventListener("beforeunload", (event) => {
      if (decisions.acts.value.length > 0) event.preventDefault();
    }, { signal });
  });
  return decisions;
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
