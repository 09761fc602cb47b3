// The client's decoders. They may throw only MalformedMessage, and must stay within their limits.
import assert from "node:assert/strict";
import { MalformedMessage, TEXT_BYTES_MAX } from "../../protocol/wire/bytes.ts";
import { MergeMirror } from "../../protocol/modes/merge/mirror.ts";
import { KNOWN_FOOD_MAX } from "../../protocol/modes/merge/records.ts";
import { Mirror, type MirrorEvent } from "../../protocol/mirror.ts";
import { PARTY_SIZE_MAX } from "../../protocol/wire/party.ts";
import { MEMBERS_MAX } from "../../protocol/wire/room.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import { BODY_POINTS_MAX } from "../../protocol/motion/size.ts";
import {
  Cause,
  ENTERING_POINTS_MAX,
  ID_MAX,
  KNOWN_SNAKES_MAX,
  SNAPSHOT_TICKS_MAX,
} from "../../protocol/wire/snapshot.ts";
import { readWelcome, type Welcome } from "../../protocol/welcome.ts";
import { mutate } from "./mutate.ts";
import { recordStreams } from "./streams.ts";
import type { Target } from "./fuzz.ts";

function accepts(decode: () => void): boolean {
  try {
    decode();
    return true;
  } catch (error) {
    if (error instanceof MalformedMessage) return false;
    throw error;
  }
}

/** Time and memory follow from these counts, which unlike a clock are the same on every run. */
function checkLimits(mirror: Mirror, events: MirrorEvent[], merge?: MergeMirror): void {
  assert.ok(mirror.snakes.size <= KNOWN_SNAKES_MAX, "too many snakes");
  assert.ok(mirror.friends.length <= PARTY_SIZE_MAX, "too many friends");
  assert.ok((mirror.room?.members.length ?? 0) <= MEMBERS_MAX, "too many members");
  for (const { profile, trail } of mirror.snakes.values()) {
    assert.ok(trail.head >= trail.tail && trail.head - trail.tail < BODY_POINTS_MAX, "a bad body");
    assert.ok(profile.id <= ID_MAX, "an id out of range");
    assert.ok(profile.nickname.length <= TEXT_BYTES_MAX, "too long a name");
  }
  let entered = 0;
  for (const event of events) {
    if (event.kind === "enter") entered += event.snake.trail.head + 1;
    if (event.kind === "end") assert.ok(event.cause <= Cause.left, "an unknown cause");
  }
  // A reset may bring a whole view.
  const pointsMax = events[0]?.kind === "reset"
    ? KNOWN_SNAKES_MAX * BODY_POINTS_MAX
    : ENTERING_POINTS_MAX + BODY_POINTS_MAX;
  assert.ok(entered <= pointsMax, "too many points at once");
  if (!merge) return;
  assert.ok(merge.food.size <= KNOWN_FOOD_MAX, "too much food");
  for (const { value } of merge.food.values()) {
    assert.ok(Number.isSafeInteger(value), "food of endless value");
  }
}

export function mirrorTarget(mode: Mode): Target {
  const streams = recordStreams(mode);
  return {
    name: `${mode} stream`,
    share: 100,
    attempt(random): boolean {
      const [welcome, ...snapshots] = random.pick(streams);
      // The first is a reset, which has most kinds of record.
      const at = random.below(3) === 0 ? 0 : random.below(snapshots.length);
      snapshots[at] = mutate(random, snapshots[at], random.pick(random.pick(streams)));
      const merge = mode === "merge" ? new MergeMirror() : undefined;
      const mirror = new Mirror((readWelcome(welcome) as Welcome).id, merge);
      const taken = snapshots.findIndex((bytes, i) =>
        !accepts(() => {
          const { tick } = mirror, events = mirror.apply(bytes);
          if (i < at) return;
          const reset = events[0]?.kind === "reset";
          assert.ok(reset || mirror.tick - tick <= SNAPSHOT_TICKS_MAX, "too many ticks at once");
          checkLimits(mirror, events, merge);
        })
      );
      assert.ok(taken < 0 || taken >= at, "a real snapshot was refused");
      return taken < 0;
    },
  };
}

export function welcomeTarget(): Target {
  const [[welcome]] = recordStreams("grow");
  // Its token is the only part of a recording that differs from run to run.
  welcome.fill(97, 3);
  return {
    name: "welcome",
    share: 100,
    attempt: (random) =>
      accepts(() => {
        const read = readWelcome(mutate(random, welcome));
        if (read === "protocol_mismatch") throw new MalformedMessage(read);
        assert.ok(Number.isSafeInteger(read.id), "a bad id");
        assert.ok(read.resume.length <= TEXT_BYTES_MAX, "too long a token");
      }),
  };
}
