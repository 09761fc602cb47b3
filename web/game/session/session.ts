import { batch, signal } from "@preact/signals";
import { BOOST, encodeInput, RESPAWN } from "../../../protocol/input.ts";
import { Mirror, type MirrorEvent, type Profile } from "../../../protocol/mirror.ts";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Point } from "../../looks/maths.ts";
import { Controls } from "../input/controls.ts";
import type { End } from "./actor.ts";
import { Cast } from "./cast.ts";
import { Clock } from "./clock.ts";
import { type Moment, Moments } from "./moments.ts";
import { type Handling, Predictor } from "./predictor.ts";
import { Sender } from "./sender.ts";

/** The id of no snake. */
const NOBODY = -1;
const FEED_LINES_MAX = 2;
const FEED_TICKS = 4 * TICK_HZ;
/**
 * Strangers' kills are left out for this long after a spawn and after each line. Otherwise the feed
 * would never be empty in a crowd of people.
 */
const FEED_REST_TICKS = 8 * TICK_HZ;

export interface FinishedRun {
  score: number;
  kills: number;
  durationMs: number;
  /** Absent when no snake's end finished the run. */
  end?: End;
  /**
   * A `late` run may yet be saved. An `unplayed` one began by itself, and was never steered. A
   * `private` one was played in a private room, and is kept nowhere.
   */
  storage: "saving" | "late" | "saved" | "lost" | "unplayed" | "private";
}

/** Whether a run is stored, or still may be. */
export function counts({ storage }: FinishedRun): boolean {
  return storage === "saving" || storage === "late" || storage === "saved";
}

export type RunSoFar = Pick<FinishedRun, "score" | "kills" | "durationMs">;

/** What must be remembered of a run under way, to carry it on after a reload. */
export interface Progress extends RunSoFar {
  /** By `Date.now`. */
  beganMs: number;
  /** In a mode with rounds. */
  endsAtTick?: number;
}

export type Life =
  /** There is no snake, and no finished run to show. */
  | { state: "waiting" }
  | { state: "alive" }
  /** The snake ended at `tick`, but the run goes on: the arena will give it another. */
  | { state: "fallen"; end: End; tick: number }
  /** The run is over. A `respawning` player has asked for a new snake. */
  | { state: "dead" | "respawning"; run: FinishedRun };

export type Send = (bytes: Uint8Array<ArrayBuffer>) => void;

export interface SessionOptions {
  /** False for a spectator or a recording, which predict nothing, send no input and have no run. */
  steers?: boolean;
  clock?: Clock;
}

export interface Placed {
  place: number;
  profile: Profile;
  total: number;
}

export interface Standings {
  leaders: { profile: Profile; score: number }[];
  rank: number;
  population: number;
}

/**
 * One viewer's game, in any mode: snapshots in and, from a player, inputs out. It knows no socket
 * or DOM.
 * The canvas reads its fields every frame; screens read its signals, which change far less often.
 */
export class Session {
  readonly life = signal<Life>({ state: "waiting" });
  /** True for a viewer with no snake, and for a dead player who follows somebody else's. */
  readonly watching = signal(false);
  /** Whose snake the stream follows. It stays after that snake has ended, until there is another. */
  readonly followed = signal<Profile | undefined>(undefined);
  /** Why it is that snake. */
  readonly following = signal<Mirror["following"]>("own");
  /** Only in a private room. */
  readonly room = signal<Mirror["room"]>(undefined);
  /** The followed snake's. */
  readonly score = signal(0);
  /** What the arena last called the player's snake. A moderator can change it in mid-run. */
  readonly ownName = signal<string | undefined>(undefined);
  /** The run that is going on, as this client has seen it. It changes with each second and kill. */
  readonly runSoFar = signal<RunSoFar | undefined>(undefined);
  readonly gauges = signal(0);
  readonly standings = signal<Standings>({ leaders: [], rank: 0, population: 0 });
  /** The latest kills that involve a person. */
  readonly feed = signal<{ end: End; tick: number }[]>([]);
  /** True between rounds, when there is no world to draw. */
  readonly resting = signal(false);
  /** The round trip, once an input has been acknowledged. It changes at most once a second. */
  readonly pingMs = signal<number | undefined>(undefined);
  /** False while the arena cannot keep new runs. */
  readonly recording = signal(true);
  /** While the arena is paused after a restart: when it goes on, by `performance.now`. */
  readonly pausedUntilMs = signal<number | undefined>(undefined);
  /** In a mode with rounds: until the round ends or, between rounds, until the next. Otherwise 0. */
  readonly secondsLeft = signal(0);
  /** The leaders of the last round, until the next begins. */
  readonly results = signal<{ rows: Placed[] } | undefined>(undefined);
  readonly controls = new Controls();
  readonly clock: Clock;
  readonly steers: boolean;
  /** The id of the snake that this client steers. `mirror.ownId` is the one that it follows. */
  playerId = NOBODY;
  mirror = new Mirror(NOBODY);
  cast = new Cast(NOBODY);
  moments = new Moments();
  /** Where to move the view if there is no snake to follow. The next frame takes it. */
  viewFrom?: Point;
  onEnd: Cast["onEnd"];
  onMoment?: (moment: Moment) => void;
  /** Hears what the API said of the run as it stored it: a `RunOutcome`, as JSON. */
  onOutcome?: (run: FinishedRun, json: string) => void;
  /** A mode with rounds sets these: when the latest ends, and the player's place during results. */
  endsAtTick?: number;
  placing?: { place: number; entrants: number };
  /** Whether the player has asked for the next snake. If not, its run begins when they steer. */
  snakeRequested = true;
  /** When the latest run began, by `Date.now`. */
  runBeganMs = 0;
  /** How long the run has lasted, not counting time with no link. */
  private runTicks = 0;
  private feedRestsUntilTick = 0;
  /** The way that the player's snake faced when it came. */
  private firstHeading = 0;
  /** The best score of the run. `runSoFar` catches up with it once a second. */
  private runScore = 0;
  private predictor: Predictor;
  private readonly sender: Sender;

  constructor(
    readonly handling: Handling,
    /** For orders. The session sends inputs by itself. */
    readonly send: Send,
    { steers = true, clock = new Clock() }: SessionOptions = {},
  ) {
    this.steers = steers;
    this.clock = clock;
    this.watching.value = !steers;
    this.predictor = new Predictor(this.clock, handling);
    this.sender = new Sender((input, nowMs) => {
      this.predictor.sent(input, nowMs);
      send(encodeInput(input));
    });
  }

  /** The time at this moment, by the session's clock. */
  get nowMs(): number {
    return this.clock.now(performance.now());
  }

  /** The run under way, if there is one. */
  get progress(): Progress | undefined {
    const run = this.runSoFar.value, { endsAtTick, runBeganMs: beganMs, runScore: score } = this;
    return run && { ...run, score, durationMs: this.runTicks * TICK_MS, beganMs, endsAtTick };
  }

  /** Takes up a run that an earlier page was playing. */
  continueRun(
    { score, kills, durationMs, beganMs = Date.now() - durationMs, endsAtTick }: Progress,
  ): void {
    this.snakeRequested = false;
    this.runBeganMs = beganMs;
    this.runTicks = Math.round(durationMs / TICK_MS);
    this.endsAtTick = endsAtTick;
    this.runScore = score;
    this.runSoFar.value = { score, kills, durationMs };
  }

  /** Forgets the run, for a new seat. */
  forgetRun(): void {
    this.life.value = { state: "waiting" };
    this.runSoFar.value = undefined;
    this.moments = new Moments();
  }

  /** Call before a new socket's first snapshot, which starts from nothing. */
  welcome(id: number, pausedUntilMs?: number): void {
    this.pausedUntilMs.value = pausedUntilMs;
    this.clock.restart();
    this.mirror = this.createMirror(id);
    this.playerId = this.steers ? id : NOBODY;
    this.cast = new Cast(this.playerId);
    this.cast.onEnd = (actor, end) => this.onEnd?.(actor, end);
    this.predictor = new Predictor(this.clock, this.handling);
    this.sender.forget();
  }

  receive(bytes: Uint8Array, nowMs: number): void {
    const { mirror } = this,
      { tick: lastTick, ownId: lastOwnId } = mirror,
      events = mirror.apply(bytes);
    const ticks = events[0]?.kind === "reset" ? 0 : mirror.tick - lastTick;
    this.runTicks += ticks;
    // The snake that is followed now may be in another room, which has ticks of its own.
    const moved = mirror.ownId !== lastOwnId;
    if (moved) this.clock.restart();
    const wentBack = this.feed.value.some(({ tick }) => tick > mirror.tick);
    if (ticks > 0) this.pausedUntilMs.value = undefined;
    if (this.pausedUntilMs.value === undefined) this.clock.observe(mirror.tick, nowMs);
    else this.clock.pause(mirror.tick, this.pausedUntilMs.value);
    const ack = events.find((event) => event.kind === "ack");
    const watching = !this.steers || mirror.following !== "own";
    const steered = watching ? undefined : mirror.own;
    const told = ack && { ...ack, toldTick: mirror.tick };
    this.predictor.reconcile(steered, mirror.gauges, told, nowMs);
    this.cast.apply(events, mirror.tick, nowMs, mirror.ownId);
    batch(() => {
      this.watching.value = watching;
      this.following.value = mirror.following;
      if (mirror.own || moved) this.followed.value = mirror.own?.profile;
      if (moved || wentBack) this.feed.value = [];
      this.room.value = mirror.room;
      for (const event of events) this.publish(event);
      // A snake that ended while the link was down is only seen to be missing.
      if (this.life.value.state === "alive" && !steered) this.life.value = { state: "waiting" };
      this.score.value = mirror.score;
      if (steered) this.updateRun(0);
      if (steered) this.ownName.value = steered.profile.nickname;
      this.gauges.value = mirror.gauges;
      this.recording.value = mirror.recording;
      this.publishMode();
    });
    if (watching) return;
    for (const moment of this.moments.find(events, mirror)) this.onMoment?.(moment);
  }

  /** The arena is restarting. The picture comes to rest at the last snapshot, until `welcome`. */
  freeze(nowMs: number): void {
    this.pausedUntilMs.value = undefined;
    this.predictor.stop(nowMs);
  }

  /** Sends the controls if they have changed. A dead player sends nothing until `respawn`. */
  steer(nowMs: number): void {
    const { controls } = this, { state } = this.life.value;
    controls.update(nowMs);
    if (state === "alive") {
      if (controls.boost || controls.heading !== this.firstHeading) this.beginRun();
      // The arena takes any input to mean that the player wants the run.
      if (this.runSoFar.value) {
        this.sender.offer(controls.heading, controls.boost ? BOOST : 0, nowMs);
      }
    }
    // A second request could arrive after the spawn and turn the new snake, so this one is fixed.
    if (state === "respawning") this.sender.offer(0, RESPAWN, nowMs);
  }

  /** Places every snake for a frame. */
  update(nowMs: number): void {
    this.predictor.update(nowMs);
    this.cast.steered?.predict(this.predictor, this.controls.heading, nowMs);
    this.cast.update(this.clock.shownTick(nowMs), nowMs);
  }

  respawn(): void {
    const life = this.life.value;
    if (life.state !== "dead") return;
    this.snakeRequested = true;
    this.life.value = { ...life, state: "respawning" };
  }

  /** For a countdown. It never goes below 1, even if the arena is late. */
  secondsUntil(tick: number): number {
    return Math.max(1, Math.ceil((tick - this.mirror.tick) / TICK_HZ));
  }

  /** A mode with records of its own gives the mirror a reader for them. */
  protected createMirror(id: number): Mirror {
    return new Mirror(id);
  }

  /** A mode with signals of its own sets them here, after each snapshot. */
  protected publishMode(): void {}

  private beginRun(): void {
    if (this.runSoFar.value) return;
    this.continueRun({
      score: 0,
      kills: 0,
      durationMs: 0,
      beganMs: Date.now(),
      endsAtTick: this.endsAtTick,
    });
  }

  private updateRun(newKills: number): void {
    const run = this.runSoFar.value, { score } = this.mirror;
    if (!run) return;
    const durationMs = Math.floor(this.runTicks / TICK_HZ) * 1000;
    this.runScore = Math.max(score, this.runScore);
    if (newKills === 0 && durationMs === run.durationMs) return;
    this.runSoFar.value = { score: this.runScore, kills: run.kills + newKills, durationMs };
  }

  private addToFeed(end: End): void {
    const { friends, ownId, tick } = this.mirror, lines = this.feed.value, { victim, other } = end;
    if (!other || victim.bot && other.bot) return;
    const ours = [ownId, ...friends.map(({ profile }) => profile.id)];
    const strangers = !ours.includes(victim.id) && !ours.includes(other.id);
    if (strangers && tick < this.feedRestsUntilTick) return;
    this.feedRestsUntilTick = tick + FEED_REST_TICKS;
    // When both die head to head, the first line tells of both.
    const told = lines.some((line) =>
      line.tick === tick && line.end.victim === other && line.end.other === victim
    );
    if (!told) this.feed.value = [...lines, { end, tick }].slice(-FEED_LINES_MAX);
  }

  private publish(event: MirrorEvent): void {
    const { mirror } = this, life = this.life.value;
    switch (event.kind) {
      case "enter":
        if (event.snake !== mirror.own || this.watching.value) return;
        this.sender.forget();
        this.feed.value = [];
        this.feedRestsUntilTick = mirror.tick + FEED_REST_TICKS;
        this.controls.restart(this.firstHeading = event.snake.trail.pose.heading);
        this.life.value = { state: "alive" };
        if (this.snakeRequested) this.beginRun();
        return;
      case "end":
        // The arena repeats the player's end to each new socket. Only a reloaded page needs it.
        if (event.victim.id === this.playerId) {
          if (life.state !== "alive" && life.state !== "waiting") return;
          this.life.value = { state: "fallen", end: event, tick: mirror.tick };
        }
        // A kill that pays nothing, such as a repeated one, does not count.
        if (event.other?.id === this.playerId && event.gain > 0) this.updateRun(1);
        return this.addToFeed(event);
      case "board": {
        const { board, rank, population } = mirror;
        const leaders = mirror.leaders.map((profile, i) => ({ profile, score: board.scores[i] }));
        this.standings.value = { leaders, rank, population };
        // The board comes once a second, which is often enough to drop the feed's old lines.
        const lines = this.feed.value.filter(({ tick }) => tick >= mirror.tick - FEED_TICKS);
        if (lines.length < this.feed.value.length) this.feed.value = lines;
        const { roundTripMs } = this.predictor;
        if (roundTripMs !== undefined) this.pingMs.value = Math.round(roundTripMs);
        return;
      }
      case "run_over": {
        // The arena repeats the last run to each new socket.
        if ("run" in life || !this.steers) return;
        const { score, kills, ticks } = event;
        const end = life.state === "fallen" ? life.end : undefined;
        const durationMs = ticks * TICK_MS;
        const storage = mirror.room ? "private" : ticks > 0 ? "saving" : "unplayed";
        this.runBeganMs ||= Date.now() - durationMs;
        this.life.value = { state: "dead", run: { score, kills, durationMs, end, storage } };
        this.runSoFar.value = undefined;
        return;
      }
      case "run_stored":
        if (!("run" in life) || life.run.storage === "unplayed" || mirror.room) return;
        this.life.value = {
          ...life,
          run: { ...life.run, storage: event.stored ? "saved" : "lost" },
        };
        return;
      case "run_outcome":
        if ("run" in life) this.onOutcome?.(life.run, event.json);
    }
  }
}
