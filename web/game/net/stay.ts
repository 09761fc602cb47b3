import { computed, signal } from "@preact/signals";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { PROTOCOL_VERSION } from "../../../protocol/wire/version.ts";
import { api, playerTurn, refreshPlayer } from "../../api/player.ts";
import { showToast } from "../../ui/toast.ts";
import type { PlayMode } from "../mode.ts";
import type { Progress, Session } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { Connection, type ConnectionHost, type Ending } from "./connection.ts";
import { askOutcome, isPending } from "./last_run.ts";
import { lastRun, party, reloadedFrom, seat } from "./tab.ts";

/** The least time between tries at telling the arena of a new party. */
const RESEAT_MS = 5000;
/** A new snake is shielded for longer, so a run that ends this soon after a welcome is an old one. */
const HANDOVER_MS = 1500;

/** How a stay ended behind the player's back: the arena told of the run's end, or could not. */
export type Miss = "ended" | "expired" | "unreachable" | "closed";

/** One stay in the arenas. It ties a session to a connection, and both to the page and its tab. */
export class Stay implements ConnectionHost {
  readonly connection = new Connection(this);
  readonly session: Session;
  private readonly moved = signal(false);
  /** After a move: what became of the run in the arena that closed. */
  readonly news = computed(() => {
    const run = this.moved.value && lastRun.value;
    return run ? t(`link.moved.${run.storage}`, { score: run.score }) : undefined;
  });
  private toldNews?: string;
  /** The run that was under way when the link dropped, until the next snapshot. */
  private interrupted?: Progress;
  /** Whether the page has been out of sight since the last snapshot. */
  private unwatched = true;
  /** The `playerTurn` of the seat's player. */
  private turn = playerTurn.peek();
  private ticketArena?: string;
  private ticketParty?: string;
  private ticketAtMs = -Infinity;

  constructor(private readonly mode: PlayMode, private readonly onMissed: (miss: Miss) => void) {
    this.session = mode.createSession((bytes) => this.connection.send(bytes));
  }

  /** Takes the seat that the tab had before a reload, or else a new one, until `signal` aborts. */
  begin(signal: AbortSignal): void {
    const { connection, session } = this;
    session.asked = !seat.value;
    const held = seat.value ??= { mode: this.mode.name };
    if (held.progress) session.carryOn(held.progress);
    if (held.url) connection.resume(held.url);
    else connection.join();

    const wake = (): unknown => document.hidden ? this.unwatched = true : connection.wake();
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
      this.leave();
    });
  }

  async ticket(): Promise<string> {
    this.ticketParty = party.value?.code;
    this.ticketAtMs = Infinity;
    const request = { mode: this.mode.name, protocol: PROTOCOL_VERSION, party: this.ticketParty };
    const reply = await api.callAsPlayer("POST /play", { ...request, seated: !!seat.value?.url })
      .finally(() => this.ticketAtMs = performance.now());
    refreshPlayer();
    this.turn = playerTurn.peek();
    this.ticketArena = reply.arena;
    const url = new URL(reply.url), last = lastRun.value;
    // A player who turns back before they have seen their snake has had no run.
    url.searchParams.set("unasked", "");
    // Otherwise the ticket would give back a snake whose arena has not heard that it was left.
    if (last?.leaveUrl && isPending(last)) {
      url.searchParams.set("leave", new URL(last.leaveUrl).searchParams.get("leave")!);
    }
    return url.href;
  }

  async arenaHasStopped(): Promise<boolean> {
    const arena = seat.value?.arena, outcome = arena && await askOutcome(this.mode.name, arena);
    return !!outcome && outcome.arena !== "running";
  }

  onWelcome(id: number, url: string, by: "ticket" | "resume"): void {
    const { session } = this, held = seat.value!;
    if (by === "resume") {
      this.interrupted = session.progress;
    } else {
      seat.value = { ...held, url, arena: this.ticketArena, party: this.ticketParty };
      const left = url !== held.url && held.url && session.progress;
      if (left) showToast(t("link.moved.party", { score: left.score }));
      if (url !== held.url) session.startOver();
      lastRun.value &&= { untilMs: Date.now() + HANDOVER_MS, ...lastRun.value };
    }
    session.welcome(id);
  }

  onSnapshot(bytes: Uint8Array, nowMs: number): void {
    const { connection, interrupted, session } = this;
    session.receive(bytes, nowMs);
    this.unwatched = document.hidden;
    const { own, tick } = session.mirror, running = session.runSoFar.value;
    if (interrupted && (!running || tick >= (interrupted.endsAtTick ?? Infinity))) {
      this.leave();
      return this.onMissed("ended");
    }
    this.interrupted = undefined;
    session.steer(performance.now());
    const news = this.news.value;
    if (news && news !== this.toldNews) showToast(this.toldNews = news);
    if (running) this.announceParty(nowMs);
    if ((running || own) && document.hidden) connection.suspend();
  }

  /** A new ticket takes the same seat, and tells the API and the arena of the party. */
  private announceParty(nowMs: number): void {
    const code = party.value?.code;
    if (code === seat.value!.party) return;
    if (code !== this.ticketParty || nowMs > this.ticketAtMs + RESEAT_MS) this.connection.join();
  }

  private leave(): void {
    this.connection.leave();
    this.giveUpSeat(seat.value?.url?.replace("resume=", "leave="));
  }

  /** Forgets the seat, if there is one, and keeps its run as the tab's last. */
  private giveUpSeat(leaveUrl?: string): void {
    const { url, arena } = seat.value ?? {}, { session } = this, life = session.life.value;
    seat.value = undefined;
    if (!url) return;
    const progress = this.interrupted ?? session.progress;
    const seenToEnd = !this.interrupted && this.connection.status.value.state === "open";
    this.interrupted = undefined;
    const run = "run" in life ? life.run : progress && { ...progress, storage: "saving" as const };
    const { place, entrants } = session.placing ?? {};
    const theirs = this.turn === playerTurn.peek();
    if (!run || run.storage === "unplayed" || !theirs) return lastRun.value = undefined;
    const { score, kills, durationMs, storage } = run;
    lastRun.value = {
      mode: this.mode.name,
      score,
      kills,
      durationMs,
      place,
      entrants,
      placeUnknown: !!session.endsAtTick && !place && !seenToEnd,
      storage,
      arena,
      beganMs: session.runBeganMs,
      leaveUrl,
    };
  }

  /** Only a player whose game the arena has cut short goes on elsewhere with no tap. */
  private onMoving(): void {
    const { session } = this, life = session.life.value, seated = !!seat.value?.url;
    const done = life.state === "dead" && !session.resting.value &&
      life.run.end?.cause !== Cause.left;
    this.giveUpSeat();
    if (seated && (done || this.unwatched)) {
      this.connection.leave();
      return this.onMissed("closed");
    }
    this.moved.value = seated;
    this.toldNews = undefined;
    seat.value = { mode: this.mode.name };
  }

  private onEnded({ reason }: Ending): void {
    const outdated = reason === "protocol_mismatch" || reason === "client_outdated";
    if (outdated && reloadedFrom.value !== PROTOCOL_VERSION) {
      reloadedFrom.value = PROTOCOL_VERSION;
      return location.reload();
    }
    const miss = seat.value?.url && MISSES[reason];
    // Another tab may be playing the run on, and a deleted player has no runs.
    if (reason === "replaced" || reason === "deleted") seat.value = lastRun.value = undefined;
    this.giveUpSeat();
    if (miss) this.onMissed(miss);
  }
}

const MISSES: Record<string, Miss> = {
  seat_expired: "expired",
  unreachable: "unreachable",
  wrong_arena: "unreachable",
};
