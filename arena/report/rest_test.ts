import assert from "node:assert/strict";
import { IDLE_INTERVAL_MS, Rest } from "./rest.ts";

const EMPTY = { players: 0, admitting: true };

Deno.test("an empty arena rests for the idle interval, once the API knows that it is empty", () => {
  const rest = new Rest();
  assert.equal(rest.allows(EMPTY, 0), false);
  rest.noteReport({ ...EMPTY, players: 1 }, 0);
  assert.equal(rest.allows(EMPTY, 1), false);
  rest.noteReport(EMPTY, 0);
  assert.equal(rest.allows(EMPTY, IDLE_INTERVAL_MS - 1), true);
  assert.equal(rest.allows(EMPTY, IDLE_INTERVAL_MS), false);
});

Deno.test("an arena does not rest with a private room open, or with spectators to tell of", () => {
  const rest = new Rest(), empty = { players: 0, admitting: true, spectators: 0, rooms: [] };
  const withRoom = (locked, players = 0) => ({
    ...empty,
    rooms: [{ code: "23456789", players, locked }],
  });
  rest.noteReport(empty, 0);
  assert.deepEqual(
    [empty, { ...empty, spectators: 1 }, withRoom(false)].map((load) => rest.allows(load, 1)),
    [true, false, false],
  );
  rest.noteReport(withRoom(false), 0);
  assert.deepEqual([rest.allows(withRoom(false), 1), rest.allows(empty, 1)], [false, false]);
  assert.deepEqual(
    [withRoom(false, 3), withRoom(true), empty].map((load) => rest.hasNewDoors(load)),
    [false, true, true],
  );
});
