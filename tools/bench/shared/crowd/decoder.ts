// What a crowd needs to talk to any server and read its stream, and the decoder for an arena.
import type { Input } from "../../../../protocol/input.ts";
import { Mirror, type ModeMirror } from "../../../../protocol/mirror.ts";
import { type Physique, viewReachMm } from "../../../../protocol/motion/size.ts";
import type { Trail } from "../../../../protocol/motion/trail.ts";
import { readWelcome } from "../../../../protocol/welcome.ts";

/** Counting what is in view reads every point, so it is done for one snapshot in this many. */
const COUNT_EVERY = 8;

/** What a crowd must know of a server's protocol. */
export interface ServerProtocol {
  /** What a client answers to the server's first message, if anything. */
  greeting?: Uint8Array;
  encodeInput(input: Input): Uint8Array;
  /** Whether a later message counts towards the 15 snapshots a second. */
  isSnapshot(message: Uint8Array): boolean;
}

/** What a decoder finds in a client's stream. */
export interface Findings {
  /** How many snakes a snapshot showed. A decoder may count only some snapshots. */
  look(inView: number): void;
  die(): void;
  acknowledge(sequence: number): void;
}

export interface Decoder {
  /** Takes each message after the first. It throws if the stream makes no sense. */
  see(message: Uint8Array): void;
}

export interface Decodable {
  decoder(welcome: Uint8Array, findings: Findings): Decoder;
}

/** For the stream that begins with this message. */
export function openMirror(message: Uint8Array, mode?: ModeMirror): Mirror {
  const welcome = readWelcome(message);
  if (typeof welcome === "string") throw new Error(`Cannot join: ${welcome}`);
  return new Mirror(welcome.id, mode);
}

/** Reads an arena's stream as the game does. A snake is in view if one of its points is. */
export class MirrorDecoder implements Decoder {
  readonly mirror: Mirror;
  private snapshots = 0;
  /** The client's latest snake, living or not: the view stays where it died. */
  private own: Trail | undefined;

  constructor(
    message: Uint8Array,
    private readonly findings: Findings,
    private readonly physique: Physique,
    mode?: ModeMirror,
  ) {
    this.mirror = openMirror(message, mode);
  }

  see(snapshot: Uint8Array): void {
    const { findings, mirror } = this;
    for (const event of mirror.apply(snapshot)) {
      if (event.kind === "ack") findings.acknowledge(event.sequence);
      if (event.kind === "end" && event.victim.id === mirror.ownId) findings.die();
    }
    const own = this.own = mirror.own?.trail ?? this.own;
    if (!own || ++this.snapshots % COUNT_EVERY !== 0) return;
    const snakes = [...mirror.snakes.values()];
    findings.look(snakes.filter(({ trail }) => crossesView(trail, own, this.physique)).length);
  }
}

function crossesView(trail: Trail, { pose, bodyMm }: Trail, physique: Physique): boolean {
  const reachMm = viewReachMm(physique, bodyMm);
  for (let point = trail.tail; point <= trail.head; point++) {
    const awayMm = Math.max(Math.abs(trail.x(point) - pose.x), Math.abs(trail.y(point) - pose.y));
    if (awayMm <= reachMm) return true;
  }
  return false;
}
