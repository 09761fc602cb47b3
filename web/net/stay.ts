import { computed, signal } from "@preact/signals";
import { TICK_MS } from "../../protocol/motion.ts";
import { PROTOCOL_VERSION } from "../../protocol/version.ts";
import { api, refreshPlayer } from "../api/player.ts";
import { showToast } from "../hud/toast.ts";
import type { PlayMode } from "../play/mode.ts";
import type { Progress, Session } from "../play/session.ts";
import { t } from "../text/messages.ts";
import { Connection, type ConnectionHost, type Ending } from "./connection.ts";
import { party, reloadedFrom, seat } from "./tab.ts";

/** The least time between tries at telling the arena of a new party. */
const RESEAT_MS = 5000;

/** Why a stay is over, and the run as it was last seen. With no reason, the arena told its end. */
export type OnMissed = (progress: Progress | undefined, reason?: string) => void;

/** One stay in the arenas. It ties a session to a connection, and both to the page and its tab. */
export class Stay implements ConnectionHost {
  readonly connection = new Connection(this);
  readonly session: Session;
  /** While moving: what became of the run in the arena that closed. */
  readonly news = signal<string | undefined>(undefined);
  /** The run that was under way when the link dropped, until the next snapshot. */
  private interrupted?: Progress;
  private ticketParty?: string;
  private ticketAtMs = -Infinity;

  constructor(private readonly mode: PlayMode, private readonly onMissed: OnMissed) {
    this.session = mode.createSession((bytes) => this.connection.send(bytes));
  }

  /** Takes the seat that the tab had before a reload, or else a new one, until `signal` aborts. */
  begin(signal: AbortSignal): void {
    const { connection, session } = this, held = seat.value ??= { mode: this.mode.name };
    if (held.progress) session.carryOn(held.progress);
    if (held.url) connection.resume(held.url);
    else connection.join();

    const wake = (): unknown => document.hidden || connection.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
    // Storage is slow, so a run's score and time wait until the page may be about to go.
    const note = (): void => {
      seat.value &&= { ...seat.value, progress: session.progress };
    };
    const stopNoting = computed(() => session.runSoFar.value?.kills).subscribe(note);
    document.addEventListener("visibilitychange", note, { signal });
    addEventListener("pagehide", note, { signal });
    const stopWatching = connection.status.subscribe((status) => {
      if (status.state === "moving") this.onMoving();
      // Leaving the screen must wait until this change has been dealt with.
      if (status.state === "ended") queueMicrotask(() => this.onEnded(status));
    });
    signal.addEventListener("abort", () => {
      stopNoting();
      stopWatching();
      connection.leave();
      seat.value = undefined;
    });
  }

  async ticket(): Promise<string> {
    this.ticketParty = party.value?.code;
    this.ticketAtMs = Infinity;
    const request = { mode: this.mode.name, protocol: PROTOCOL_VERSION, party: this.ticketParty };
    const { url } = await api.callAsPlayer("POST /play", { ...request, seated: !!seat.value?.url })
      .finally(() => this.ticketAtMs = performance.now());
    refreshPlayer();
    return url;
  }

  onWelcome(id: number, url: string, by: "ticket" | "resume"): void {
    const { session } = this, held = seat.value!;
    if (by === "resume") {
      this.interrupted = session.progress;
    } else {
      seat.value = { ...held, url, party: this.ticketParty };
      const left = url !== held.url && held.url && session.progress;
      if (left) showToast(t("link.moved.party", { score: left.score }));
      if (url !== held.url) session.startOver();
    }
    session.welcome(id);
    if (this.news.value) showToast(this.news.value);
    this.news.value = undefined;
  }

  onSnapshot(bytes: Uint8Array, nowMs: number): void {
    const { connection, interrupted, session } = this;
    session.receive(bytes, nowMs);
    session.steer(performance.now());
    this.interrupted = undefined;
    const { closesAtTick = Infinity, tick } = session.mirror, running = session.runSoFar.value;
    if (interrupted && (!running || tick >= (interrupted.endsAtTick ?? Infinity))) {
      connection.leave();
      return this.onMissed(interrupted);
    }
    connection.closesAtMs = Date.now() + (closesAtTick - tick) * TICK_MS;
    if (!running) return;
    // A new ticket would give a dead player a snake, and take one from a closing arena too soon.
    if (closesAtTick === Infinity) this.announceParty(nowMs);
    if (document.hidden) connection.suspend();
  }

  /** A new ticket takes the same seat, and tells the API and the arena of the party. */
  private announceParty(nowMs: number): void {
    const code = party.value?.code;
    if (code === seat.value!.party) return;
    if (code !== this.ticketParty || nowMs > this.ticketAtMs + RESEAT_MS) this.connection.join();
  }

  private onMoving(): void {
    const { progress, mirror, life: { value: life } } = this.session;
    const run = "run" in life ? life.run : undefined, score = (progress ?? run)?.score;
    const lost = run ? run.storage === "lost" : !mirror.recording;
    if (score !== undefined) this.news.value = t(`link.moved.${lost ? "lost" : "kept"}`, { score });
    seat.value = { mode: this.mode.name };
  }

  private onEnded({ reason }: Ending): void {
    const outdated = reason === "protocol_mismatch" || reason === "client_outdated";
    if (outdated && reloadedFrom.value !== PROTOCOL_VERSION) {
      reloadedFrom.value = PROTOCOL_VERSION;
      return location.reload();
    }
    const seated = seat.value?.url;
    seat.value = undefined;
    if (seated && ["seat_expired", "wrong_arena", "unreachable"].includes(reason)) {
      this.onMissed(this.session.progress, reason);
    }
  }
}
