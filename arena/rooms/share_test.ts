// One address must not be able to shut the others out of watching, or of opening a room.
import assert from "node:assert/strict";
import { roomKinds } from "../modes/list.ts";
import { arenaOf } from "../testing/table.ts";
import { FEW_PLACES } from "./share.ts";

const GREEDY = "192.0.2.1", OTHER = "192.0.2.2";

const start = (options) => arenaOf(roomKinds({ seatsMax: 100, bots: 0 }), options);
const termsOf = (number) => ({ code: `${number}`, bots: false });
const admitted = (tries, connect) =>
  Array.from({ length: tries }, (_, i) => connect(i)).filter(({ refusal }) => !refusal).length;

Deno.test("one address leaves places for spectators, in a room and in the arena", () => {
  const t = start();
  const taken = ["grow", "merge"].map((mode) =>
    admitted(300, () => t.watch(mode, undefined, GREEDY))
  );
  assert.deepEqual(taken, [150, 75]);
  assert.equal(admitted(10, () => t.watch("grow", undefined, OTHER)), FEW_PLACES);
  assert.equal(t.watch("merge", termsOf(1), "192.0.2.3").refusal, undefined);
});

Deno.test("one address leaves places for rooms, whether it plays in them or watches them", () => {
  const ways = [
    (t, i) => t.watch("grow", termsOf(i), GREEDY),
    (t, i) => t.join(`${i}`, "grow", undefined, 0, { room: termsOf(i), origin: GREEDY }),
  ];
  for (const open of ways) {
    const t = start({ privateRoomsMax: 8 });
    assert.equal(admitted(10, (i) => open(t, i)), 6);
    const host = t.join("host", "grow", undefined, 0, { room: termsOf(99), origin: OTHER });
    // Coming to a room that is open takes no place for one.
    assert.deepEqual([host.refusal, open(t, 99).refusal], [undefined, undefined]);
  }
});
