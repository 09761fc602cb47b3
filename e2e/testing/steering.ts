// Steering a test's snake by what its mirror holds.
import { SHIELDED } from "../../protocol/wire/snapshot.ts";

/** How near to its post a circling snake keeps. */
const NEAR_MM = 2500;
/** A charge has missed once it is this near to the middle of the ring. */
const MISSED_MM = 500;
/** A shielded snake that came any nearer would have its shield held, and could not crash. */
const CLEAR_MM = 4000;
const RUN_UP_MM = 5000;

/** How far a mirror's own snake is from a spot: infinitely far if it has none. */
function distanceMm({ own }, { x, y }) {
  return own ? Math.hypot(own.trail.pose.x - x, own.trail.pose.y - y) : Infinity;
}

export function isShielded({ own }) {
  return (own?.marks & SHIELDED) !== 0;
}

export function isAt(mirror, post) {
  return distanceMm(mirror, post) < NEAR_MM;
}

/** Points a page's mouse at a spot on the island, if the page has a snake. */
export async function steerTo({ page, witness: { pose } }, { x, y }) {
  if (!pose) return;
  const { width, height } = page.viewportSize(), angle = Math.atan2(y - pose.y, x - pose.x);
  await page.mouse.move(width / 2 + 99 * Math.cos(angle), height / 2 + 99 * Math.sin(angle));
}

/**
 * Returns a function that says where a witness's snake should head, to crash into a `rival` who
 * circles `post`. It backs off for another run-up if it arrives shielded, misses, or would be there
 * before the rival is there and unshielded.
 */
export function chargeAt(rival, post) {
  let backingOff = false;
  return ({ mirror }) => {
    const awayMm = distanceMm(mirror, post);
    const tooNear = awayMm < (isShielded(mirror) ? CLEAR_MM : MISSED_MM);
    const ready = isAt(rival.mirror, post) && !isShielded(rival.mirror);
    if (tooNear || !ready) backingOff = true;
    else if (awayMm > RUN_UP_MM) backingOff = false;
    return backingOff ? { x: post.x, y: post.y + 2 * RUN_UP_MM } : post;
  };
}
