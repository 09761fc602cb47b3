import type { Mirror } from "../../../protocol/mirror.ts";
import { BOOST_GEARS } from "../../../protocol/motion/motion.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import type { Trail } from "../../../protocol/motion/trail.ts";
import { type Decoder, type Findings, openMirror } from "../shared/crowd/decoder.ts";
import { type LoadMode, WORKLOADS } from "../shared/workload.ts";

/** What a stream has shown since the window began. */
export class Sightings {
  /** Snapshots in which the client's snake lived, and those in which it boosted too. */
  living = 0;
  boosting = 0;
  shortestMm = Infinity;
  runsOver = 0;
  longestGapMs = 0;
  /** The ticks at which it saw snakes end because their players had gone. */
  readonly leftTicks = new Set<number>();
}

/** Decodes one client's stream, for proof that a case took place. */
export class Watcher implements Decoder {
  readonly mirror: Mirror;
  sightings = new Sightings();
  /** The client's latest snake, living or not. */
  trail: Trail | undefined;
  private seenMs = performance.now();

  constructor(message: Uint8Array, mode: LoadMode, private readonly findings?: Findings) {
    this.mirror = openMirror(message, WORKLOADS[mode].modeMirror?.());
  }

  see(snapshot: Uint8Array): void {
    const { findings, mirror, sightings } = this, nowMs = performance.now();
    sightings.longestGapMs = Math.max(sightings.longestGapMs, nowMs - this.seenMs);
    this.seenMs = nowMs;
    for (const event of mirror.apply(snapshot)) {
      if (event.kind === "ack") findings?.acknowledge(event.sequence);
      if (event.kind === "run_over") sightings.runsOver++;
      if (event.kind === "end" && event.cause === Cause.left && event.snake) {
        if (!event.victim.bot) sightings.leftTicks.add(event.snake.tick);
      }
    }
    findings?.look(mirror.snakes.size);
    if (!mirror.own) return;
    const { bodyMm, pose } = this.trail = mirror.own.trail;
    sightings.living++;
    sightings.boosting += +(pose.gear >= BOOST_GEARS);
    sightings.shortestMm = Math.min(sightings.shortestMm, bodyMm);
  }
}
