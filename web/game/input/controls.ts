import { headingOf } from "../../../protocol/motion/motion.ts";
import { length } from "../../looks/maths.ts";
import { BOOST_PX, Stick } from "./stick.ts";

/** By `KeyboardEvent.code`, so that WASD is the same four keys in every layout. */
const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};
const BOOST_KEYS = ["Space", "ShiftLeft", "ShiftRight"];
/** Two keys never come up together. Within this time, letting go of a diagonal keeps it. */
export const RELEASE_GRACE_MS = 80;
const POINTER_DEAD_ZONE_PX = 8;

/** What the player wants, from whichever device moved last. A heading holds until the next. */
export class Controls {
  heading = 0;
  stick?: Stick;
  private readonly keys = new Set<string>();
  /** The boost keys, extra fingers and mouse buttons that are down. */
  private readonly boosters = new Set<string | number>();
  private rereadKeysMs = Infinity;

  get boost(): boolean {
    return this.boosters.size > 0 || (this.stick?.reachPx ?? 0) > BOOST_PX;
  }

  /** A new snake goes the way it faces, unless a key is held, until the player next steers. */
  restart(heading: number): void {
    this.heading = heading;
    this.readKeys();
  }

  update(nowMs: number): void {
    if (nowMs >= this.rereadKeysMs) this.readKeys();
  }

  /** Returns whether the key is one of the game's. */
  keyDown(code: string): boolean {
    if (BOOST_KEYS.includes(code)) {
      this.boosters.add(code);
      return true;
    }
    if (!(code in DIRECTIONS)) return false;
    this.keys.add(code);
    this.readKeys();
    return true;
  }

  keyUp(code: string, nowMs: number): void {
    this.boosters.delete(code);
    if (this.keys.delete(code)) this.rereadKeysMs = nowMs + RELEASE_GRACE_MS;
  }

  /** The pointer's place from the middle of the screen, where the head is. */
  mouse(dx: number, dy: number, pressed: boolean): void {
    if (length(dx, dy) > POINTER_DEAD_ZONE_PX) this.heading = headingOf(dx, dy);
    if (pressed) this.boosters.add("mouse");
    else this.boosters.delete("mouse");
  }

  /**
   * The first finger steers and any other boosts. Of two thumbs that land before either has moved,
   * the one on `side` steers: 1 for the right, -1 for the left.
   */
  touchStart(pointerId: number, x: number, y: number, side = 1): void {
    const { stick } = this;
    if (stick && (stick.moved || (x - stick.x) * side <= 0)) {
      return void this.boosters.add(pointerId);
    }
    if (stick) this.boosters.add(stick.pointerId);
    this.stick = new Stick(pointerId, x, y);
  }

  touchMove(pointerId: number, x: number, y: number): void {
    if (this.stick?.pointerId === pointerId) this.heading = this.stick.move(x, y) ?? this.heading;
  }

  touchEnd(pointerId: number): void {
    this.boosters.delete(pointerId);
    if (this.stick?.pointerId === pointerId) this.stick = undefined;
  }

  /** Lets go of everything, for when the page will not hear the releases. */
  release(): void {
    this.keys.clear();
    this.boosters.clear();
    this.stick = undefined;
  }

  private readKeys(): void {
    this.rereadKeysMs = Infinity;
    let x = 0, y = 0;
    // Of two opposite keys, the later wins.
    for (const code of this.keys) {
      x = DIRECTIONS[code][0] || x;
      y = DIRECTIONS[code][1] || y;
    }
    if (x || y) this.heading = headingOf(x, y);
  }
}
