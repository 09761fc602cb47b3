import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { Console } from "./console.tsx";
import { Login } from "./login.tsx";
import { Failed, Loading } from "./parts/states.tsx";
import { Feed } from "./queue/feed.ts";
import { claimDesk } from "./queue/presence.ts";
import { Queue } from "./queue/queue.ts";
import { callAs, checkSession, session } from "./session.ts";

export function App(): JSX.Element {
  useEffect(() => void checkSession(), []);
  const now = session.value;
  switch (now.state) {
    case "checking":
      return <Desk account={now.account} />;
    case "unreachable":
      return <Failed code={now.code} retry={checkSession} />;
    case "out":
      return <Login code={now.code} retryAfterS={now.retryAfterS} />;
    case "in":
      return <Desk account={now.account} me={now.me} />;
  }
}

/** Asks for the queue while the role is still being checked. The queue lasts for one login. */
function Desk({ account, me }: { account: string; me?: ModeratorResponse }): JSX.Element {
  const [feed] = useState(() => new Feed(callAs(account), new Queue(), claimDesk()));
  useLayoutEffect(() => void feed.open(), []);
  return me ? <Console account={account} me={me} feed={feed} /> : <Loading />;
}
