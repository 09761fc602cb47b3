import type { Pose } from "../../protocol/motion/motion.ts";
import type { Writer } from "../../protocol/wire/bytes.ts";
import { Path } from "../../protocol/wire/path.ts";
import type { ReadonlyBodies } from "../world/game.ts";

/** A path, and which points of which body it holds. */
class KeptPath extends Path {
  numbering = 0;
  tail = 0;
  head = -1;
}

/**
 * Writes whole bodies. A snake enters several views a second, so its path is kept, and only what
 * has changed at its two ends is encoded.
 */
export class Paths {
  /** By id. */
  private readonly kept: KeptPath[];
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  constructor(private readonly bodies: ReadonlyBodies) {
    this.kept = Array.from(bodies.head, () => new KeptPath());
  }

  write(out: Writer, id: number): void {
    const { bodies } = this, path = this.kept[id], tail = bodies.tail[id];
    const pose = bodies.read(id, tail, this.pose);
    if (path.numbering !== bodies.numbering[id] || path.head < tail) {
      path.begin(pose);
      path.numbering = bodies.numbering[id];
      path.tail = path.head = tail;
    }
    path.drop(tail - path.tail);
    bodies.trace(id, path.head, path);
    path.tail = tail;
    path.head = bodies.head[id];
    path.write(out, pose);
  }
}
