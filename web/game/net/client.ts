import { computed, signal } from "@preact/signals";
import type { RunOutcome } from "../../../protocol/http/outcome.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { PROTOCOL_VERSION } from "../../../protocol/wire/version.ts";
import { api, noteEarnings, playerTurn, refreshPlayer } from "../../api/player.ts";
import { tabSignal } from "../../storage.ts";
import { t } from "../../text/messages.ts";
import { showToast } from "../../ui/toast.ts";
import type { PlayMode } from "../mode.ts";
import type { FinishedRun, Progress, Session } from "../session/session.ts";
import type { Place } from "../start.ts";
import {
  type Admission,
  Connection,
  type ConnectionHost,
  type Failure,
  type LinkStatus,
  type MoveCause,
} from "./connection.ts";
import { type ArenaState, askOutcome, isPending, lastRun, runLeftIn } from "./last_run.ts";
import { noteReceipt } from "./receipt.ts";
import { party, seat } from "./seat.ts";

/** The least time between tries at telling the arena of a new party. */
const RESEAT_MS = 5000;
/** A new snake is shielded for longer, so a run that ends this soon after a welcome is an old one. */
const HANDOVER_MS = 1500;

/** The protocol version that this tab last reloaded to be rid of. */
const reloadedFrom = tabSignal<number>("coil.reloadedFrom");

/** Why a game is over that the player did not leave. */
export type GameOverCause =
  /** The run or its round ended while the link was down. */
  | "run_ended"
  | "seat_expired"
  | "unreachable"
  /** The seat went with its arena, when the player was not playing. */
  | MoveCause;

/** The failures that lose a seat. Others are explained over the game, with a button to retry. */
const GAME_OVER_CAUSES: Record<string, GameOverCause> = {
  seat_expired: "seat_expired",
  unreachable: "unreachable",
  wrong_arena: "unreachable",
};

/**
 * One game, from asking the API for a seat to leaving it. It ties a session to a connection, and
 * both to the page's visibility and to what the tab remembers.
 */
export class GameClient implements ConnectionHost {
  readonly connection = new Connection(this);
  readonly session: Session;
  private readonly movedBecause = signal<MoveCause | undefined>(undefined);
  /** After a move to another arena: why, and what became of the run that was cut short. */
  readonly moveNotice = computed(() => {
    const cause = this.movedBecause.value, run = cause && lastRun.value;
    if (cause && this.room) return t("link.moved.room", { cause: t(`link.${cause}`) });
    return run && t(`link.moved.${run.storage}`, { cause: t(`link.${cause}`), score: run.score });
  });
  private toastedNotice?: string;
  /** It waits for its first snapshot, so that the old picture stays until there is a new one. */
  private admission?: Admission;
  /** The run that was under way when the link dropped, until the next snapshot. */
  private interrupted?: Progress;
  /** Whether the page has been hidden, or loaded, since the last snapshot. */
  private unwatched = true;
  /** The `playerTurn` of the seat's player. */
  private turn = playerTurn.peek();
  /** The code of the private room to play in. Every ticket asks for it. */
  readonly room?: string;
  private lastTicket: { arena?: string; party?: string; answeredMs: number } = { answeredMs: 0 };

  constructor(
    private readonly mode: PlayMode,
    private readonly onGameOver: (cause: GameOverCause) => void,
    private readonly where: Place = {},
  ) {
    this.room = where.room;
    this.session = mode.createSession((bytes) => this.connection.send(bytes));
    this.session.onOutcome = (run, json) => this.onOutcome(run, JSON.parse(json));
  }

  /** Takes the seat that the tab had before a reload, or else a new one, until `signal` aborts. */
  start(signal: AbortSignal): void {
    const { connection, session } = this;
    session.snakeRequested = !seat.value;
    const held = seat.value ??= { mode: this.mode.name, room: this.room };
    if (held.progress) session.continueRun(held.progress);
    if (held.url) connection.resume(held.url, held.restartingSinceMs);
    else connection.join();

    const wake = (): unknown => document.hidden ? this.unwatched = true : connection.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
    // Storage is slow, so progress is stored only at a kill, and when the page may be about to go.
    const storeProgress = (): void => {
      seat.value &&= { ...seat.value, progress: session.progress };
    };
    const stopStoring = computed(() => session.runSoFar.value?.kills).subscribe(storeProgress);
    document.addEventListener("visibilitychange", storeProgress, { signal });
    addEventListener("pagehide", storeProgress, { signal });
    const stopWatching = connection.status.subscribe((status) => this.onStatus(status));
    signal.addEventListener("abort", () => {
      stopStoring();
      stopWatching();
      this.leave();
    });
  }

  /** In a private room everyone is together already, so the tab's party waits for a public game. */
  private get partyCode(): string | undefined {
    return this.room ? undefined : party.value?.code;
  }

  async ticket(): Promise<string> {
    const { partyCode: code, where: { room, arena } } = this, seated = !!seat.value?.url;
    const ticket = this.lastTicket = { ...this.lastTicket, party: code, answeredMs: Infinity };
    const request = {
      mode: this.mode.name,
      protocol: PROTOCOL_VERSION,
      party: code,
      room,
      arena,
      seated,
    };
    const reply = await api.callAsPlayer("POST /play", request)
      .finally(() => ticket.answeredMs = performance.now());
    refreshPlayer();
    this.turn = playerTurn.peek();
    ticket.arena = reply.arena;
    const url = new URL(reply.url), last = lastRun.value;
    // A player who turns back before they have seen their snake has had no run.
    url.searchParams.set("unasked", "");
    // Otherwise the ticket would give back a snake whose arena has not heard that it was left.
    if (last?.leaveUrl && isPending(last)) {
      url.searchParams.set("leave", new URL(last.leaveUrl).searchParams.get("leave")!);
    }
    return url.href;
  }

  async arenaState(): Promise<ArenaState | undefined> {
    const arena = seat.value?.arena;
    return arena ? (await askOutcome(this.mode.name, arena))?.arena : undefined;
  }

  onAdmitted(admission: Admission): void {
    const { session, lastTicket } = this, held = seat.value!, url = admission.resumeUrl;
    this.admission = admission;
    if (admission.by === "resume") return void (this.interrupted = session.progress);
    seat.value = { ...held, url, arena: lastTicket.arena, party: lastTicket.party };
    if (url !== held.url) {
      const left = held.url && session.progress;
      if (left) showToast(t("link.moved.party", { score: left.score }));
      session.forgetRun();
    }
    lastRun.value &&= { untilMs: Date.now() + HANDOVER_MS, ...lastRun.value };
  }

  onSnapshot(bytes: Uint8Array, nowMs: number): void {
    const { admission, connection, interrupted, session } = this;
    if (admission) session.welcome(admission.snakeId, admission.pausedUntilMs);
    this.admission = undefined;
    session.receive(bytes, nowMs);
    this.unwatched = document.hidden;
    const { own, tick, room } = session.mirror, running = session.runSoFar.value;
    const missedEnd = interrupted && (!running || tick >= (interrupted.endsAtTick ?? Infinity));
    // A private room's member has more there than the one run, and so stays.
    if (missedEnd && !this.room) {
      this.leave();
      return this.onGameOver("run_ended");
    }
    this.interrupted = undefined;
    session.steer(performance.now());
    const notice = this.moveNotice.value;
    if (notice && notice !== this.toastedNotice) showToast(this.toastedNotice = notice);
    if (running) this.announceParty(nowMs);
    // A host whose big screen is in another tab would lose the room by being away.
    const hosting = room?.hostId === session.playerId;
    if ((running || own) && document.hidden && !hosting) connection.suspend();
  }

  /** The arena has passed on the API's word on a run, which spares its card a billed call. */
  private onOutcome(run: FinishedRun, outcome: RunOutcome): void {
    if (this.turn !== playerTurn.peek()) return;
    noteEarnings(outcome);
    noteReceipt({ ...run, mode: this.mode.name, beganMs: this.session.runBeganMs }, outcome);
  }

  /** A new ticket takes the same seat, and tells the API and the arena of the party. */
  private announceParty(nowMs: number): void {
    const { partyCode: code, lastTicket } = this;
    if (code === seat.value!.party) return;
    if (code !== lastTicket.party || nowMs > lastTicket.answeredMs + RESEAT_MS) {
      this.connection.join();
    }
  }

  private onStatus(status: LinkStatus): void {
    const restartingSinceMs = status.state === "restarting" ? status.sinceMs : undefined;
    seat.value &&= { ...seat.value, restartingSinceMs };
    if (status.state === "restarting") this.session.freeze(performance.now());
    if (status.state === "moving") this.onMoving(status.cause);
    // This may leave the screen, which must wait until every listener has heard of the status.
    if (status.state === "failed") queueMicrotask(() => this.onFailed(status));
  }

  /**
   * Only a player whose game the arena has cut short goes on elsewhere with no tap. So does any
   * member of a private room, since the others will be there.
   */
  private onMoving(cause: MoveCause): void {
    const { session } = this, life = session.life.value, seated = !!seat.value?.url;
    const finished = life.state === "dead" && !session.resting.value &&
      life.run.end?.cause !== Cause.left;
    this.giveUpSeat();
    if (seated && !this.room && (finished || this.unwatched)) {
      this.connection.leave();
      return this.onGameOver(cause);
    }
    this.movedBecause.value = seated ? cause : undefined;
    this.toastedNotice = undefined;
    seat.value = { mode: this.mode.name, room: this.room };
  }

  private onFailed({ reason }: Failure): void {
    const outdated = reason === "protocol_mismatch" || reason === "client_outdated";
    if (outdated && reloadedFrom.value !== PROTOCOL_VERSION) {
      reloadedFrom.value = PROTOCOL_VERSION;
      return location.reload();
    }
    const cause = seat.value?.url && GAME_OVER_CAUSES[reason];
    // Another tab may be playing the run on, and a deleted player has no runs.
    if (reason === "replaced" || reason === "deleted") seat.value = lastRun.value = undefined;
    this.giveUpSeat();
    if (cause) this.onGameOver(cause);
  }

  private leave(): void {
    this.connection.leave();
    this.giveUpSeat(seat.value?.url?.replace("resume=", "leave="));
  }

  /** Forgets the seat, if there is one, and keeps its run as the tab's last. */
  private giveUpSeat(leaveUrl?: string): void {
    const { url, arena } = seat.value ?? {}, { interrupted, session } = this;
    seat.value = this.interrupted = undefined;
    if (!url) return;
    // A private room's runs are not stored, so there is nothing to ask the API about.
    const run = !this.room && runLeftIn(session, interrupted ?? session.progress);
    const samePlayer = this.turn === playerTurn.peek();
    lastRun.value = run && samePlayer
      ? { ...run, mode: this.mode.name, arena, leaveUrl }
      : undefined;
  }
}
