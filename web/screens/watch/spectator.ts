import type { Profile } from "../../../protocol/mirror.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { PROTOCOL_VERSION } from "../../../protocol/wire/version.ts";
import { request } from "../../api/transport.ts";
import type { PlayMode } from "../../game/mode.ts";
import { type Admission, Connection, type ConnectionHost } from "../../game/net/connection.ts";
import type { Session } from "../../game/session/session.ts";
import { follow } from "./choices.ts";

/** Places for spectators are few, so a page that has been hidden for this long gives its own up. */
const HIDDEN_MS_MAX = 20_000;

/** Ties a session that steers nothing to a connection that holds no seat. */
export class Spectator implements ConnectionHost {
  readonly connection = new Connection(this);
  readonly session: Session;
  /** The arena being watched, as the API named it. */
  arena?: string;
  /** One stall of an arena is enough for either, and nobody may be at the screen to try again. */
  readonly waitsOut = ["overloaded", "spectators_full"];
  private readonly mode: Mode;
  /** It waits for its first snapshot, so that the old picture stays until there is a new one. */
  private admission?: Admission;
  /** When a snapshot last came to a page that was in view, by `Date.now`. */
  private seenMs = Date.now();

  /** `room` is the code of a private room. Without it, the public game is watched. */
  constructor(mode: PlayMode, readonly room?: string) {
    this.mode = mode.name;
    this.session = mode.createSession((bytes) => this.connection.send(bytes), { steers: false });
  }

  /** Watches until `signal` aborts. */
  start(signal: AbortSignal): void {
    const { connection } = this;
    const wake = (): unknown => document.hidden || connection.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
    signal.addEventListener("abort", () => connection.leave());
    connection.join();
  }

  /** It sends no token, so that watching works the same for a newcomer, or after a session's end. */
  async ticket(): Promise<string> {
    const wish = { mode: this.mode, room: this.room, protocol: PROTOCOL_VERSION };
    const { url, arena } = await request(fetch, null, "POST /watch", wish);
    this.arena = arena;
    return url;
  }

  onAdmitted(admission: Admission): void {
    this.admission = admission;
  }

  onSnapshot(bytes: Uint8Array, nowMs: number): void {
    const { admission, session } = this;
    const chosen = admission && session.following.value === "chosen" && session.followed.value;
    if (admission) session.welcome(admission.snakeId, admission.pausedUntilMs);
    this.admission = undefined;
    session.receive(bytes, nowMs);
    if (chosen) this.chooseAgain(chosen);
    // Snapshots keep the time here, since browsers hold back the timers of a hidden page.
    if (!document.hidden) this.seenMs = Date.now();
    else if (Date.now() - this.seenMs > HIDDEN_MS_MAX) this.connection.suspend();
  }

  /** A new socket starts on the leader. It may lead to another arena, where the id is a stranger's. */
  private chooseAgain({ id, nickname }: Profile): void {
    const { session } = this, same = session.mirror.leaders.find((leader) => leader.id === id);
    if (same?.nickname === nickname) follow(session, id);
  }
}
