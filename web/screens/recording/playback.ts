import { batch, signal } from "@preact/signals";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Frame, Part } from "../../../protocol/recording/read.ts";
import type { Refusal } from "../../api/transport.ts";
import type { PlayMode } from "../../game/mode.ts";
import type { Session } from "../../game/session/session.ts";
import { clamp } from "../../looks/maths.ts";
import { Playhead } from "./playhead.ts";
import { faultOf, type Tape } from "./tape.ts";

export const SPEEDS = [1, 2, 4];
/** Five seconds of play at the top speed. More would hold up a seek on a slow link. */
const PARTS_AHEAD = 2;
/** One for reading ahead and one for a seek. A drag asks for far more parts than it needs. */
const DOWNLOADS_MAX = 2;

/** Plays a tape into a session. It knows no DOM: its caller tells it how much time has passed. */
export class Playback {
  readonly session: Session;
  /** The playing time, in ticks with a fraction. After a seek it is the place that was asked for. */
  readonly at = signal(0);
  readonly paused = signal(false);
  readonly speed = signal(SPEEDS[0]);
  /** While `loading`, the part at `at` has yet to come, and the picture is an earlier one. */
  readonly state = signal<"loading" | "ready" | "ended" | Refusal>("loading");
  /** While a finger is on the scrubber, time stands still. */
  held = false;
  private readonly playhead = new Playhead();
  /** The part that the session is in, with the frames of it that it has yet to get. */
  private open?: { part: Part; frames: Frame[] };
  private readonly downloads = new Set<Part>();
  /** A part that has failed to come is not asked for again until it is needed. */
  private failed?: Part;

  constructor(readonly tape: Tape, mode: Pick<PlayMode, "createSession">) {
    this.session = mode.createSession(() => {}, { steers: false, clock: this.playhead });
  }

  /** Call before each frame is drawn. */
  advance(elapsedMs: number): void {
    const state = this.state.value, playedMs = elapsedMs * this.speed.value;
    if (state === "ended") this.playhead.pass(elapsedMs);
    if (state !== "ready" || this.paused.value || this.held) return;
    this.show(this.at.value + playedMs / TICK_MS);
  }

  /** Also the way to begin, and to try again after a failure. */
  seek(at: number): void {
    this.open = undefined;
    this.show(at);
  }

  /** At the end, this plays from the start again. */
  toggle(): void {
    const ended = this.state.value === "ended";
    this.paused.value = !ended && !this.paused.value;
    if (ended) this.seek(0);
  }

  private get parts(): Part[] {
    return this.tape.header.parts;
  }

  private get wantedPart(): Part {
    const at = this.at.peek();
    return this.parts.findLast((part) => part.at <= at)!;
  }

  private show(wanted: number): void {
    const { ticks } = this.tape.header, at = clamp(wanted, 0, ticks);
    batch(() => {
      this.at.value = at;
      try {
        this.state.value = !this.playTo(at) ? "loading" : at === ticks ? "ended" : "ready";
      } catch (error) {
        this.open = undefined;
        this.state.value = faultOf(error);
      }
    });
    this.download();
  }

  /** Returns false if a part on the way has yet to come. */
  private playTo(at: number): boolean {
    const { parts, playhead, session, wantedPart } = this;
    if (!this.open && !this.enter(wantedPart)) return false;
    for (;;) {
      const { part, frames } = this.open!, tick = part.tick + Math.min(at - part.at, part.ticks);
      const finished = at >= part.at + part.ticks;
      // Each snapshot is read just as the picture reaches the one before.
      while (frames.length > 0 && (session.mirror.tick < tick || finished)) {
        this.moveTo(session.mirror.tick);
        session.receive(frames.shift()!.snapshot, playhead.now());
      }
      this.moveTo(tick);
      if (part === wantedPart) return true;
      if (!this.enter(parts[parts.indexOf(part) + 1])) return false;
    }
  }

  private moveTo(tick: number): void {
    this.playhead.moveTo(tick);
    this.session.update(this.playhead.now());
  }

  /** Goes to the start of a part, if that has come. */
  private enter(part: Part): boolean {
    const { playhead, session, tape } = this, straightOn = this.open && part.seamless;
    if (!tape.has(part)) return false;
    const [reset, ...frames] = tape.read(part);
    this.open = { part, frames };
    if (straightOn) return true;
    playhead.leapTo(part.tick);
    session.welcome(tape.header.id);
    session.mirror.onProfile = (profile) => tape.name(profile);
    session.viewFrom = part;
    session.receive(reset.snapshot, playhead.now());
    return true;
  }

  /** The part that is waited for, or else the first of the next few that is missing. */
  private get missingPart(): Part | undefined {
    const { parts, tape } = this, from = parts.indexOf(this.open?.part ?? this.wantedPart);
    return parts.slice(from, from + 1 + PARTS_AHEAD).find((part) => !tape.has(part));
  }

  private get loading(): boolean {
    return this.state.peek() === "loading";
  }

  private download(): void {
    const { downloads, missingPart: part } = this;
    if (!part || downloads.has(part)) return;
    const early = this.state.peek() === "ready" && !this.held && part !== this.failed;
    if (this.loading ? downloads.size >= DOWNLOADS_MAX : !early || downloads.size > 0) return;
    downloads.add(part);
    this.tape.load(part).catch((error) => {
      this.failed = part;
      if (this.loading && part === this.missingPart) this.state.value = faultOf(error);
    }).then(() => {
      downloads.delete(part);
      if (this.loading) this.show(this.at.peek());
    });
  }
}
