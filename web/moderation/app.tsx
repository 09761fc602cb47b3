import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { Console } from "./console.tsx";
import { Login } from "./login.tsx";
import { Failed, Loading } from "./parts/states.tsx";
import { Queue } from "./queue/queue.ts";
import { call, refreshSession, session } from "./session.ts";

export function App(): JSX.Element {
  useEffect(() => {
    if (session.value.state === "checking") refreshSession();
  }, []);
  const now = session.value;
  switch (now.state) {
    case "checking":
      return <Desk />;
    case "unreachable":
      return <Failed code={now.code} retry={refreshSession} />;
    case "out":
      return <Login code={now.code} retryAfterS={now.retryAfterS} />;
    case "in":
      return <Desk me={now.me} />;
  }
}

/** Asks for the queue while the role is still being checked. The queue lasts for one login. */
function Desk({ me }: { me?: ModeratorResponse }): JSX.Element {
  const [queue] = useState(() => new Queue(call));
  useLayoutEffect(() => void queue.open(), []);
  return me ? <Console me={me} queue={queue} /> : <Loading />;
}
