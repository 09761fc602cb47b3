import assert from "node:assert/strict";
import { outcome } from "./play_suite.ts";
import { listed, WRONG_CODE } from "./room_client.ts";
import { withRoom } from "./rooms_suite.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

const SCHOOL = "203.0.113.7";

/** Lowers limits, so that none of a use comes back while a test runs. */
function lowerLimits(backend, playerLimit, addressLimit) {
  backend.rpcs.rewrite = (name, parameters) =>
    name === "create_room"
      ? { ...parameters, p_player_limit: playerLimit, p_address_limit: addressLimit }
      : parameters.p_guesser &&
        { ...parameters, p_guesser: { ...parameters.p_guesser, playerLimit, addressLimit } };
}

/** Sends the calls at once, and counts each kind of answer. */
async function tally(count, call) {
  const counts = {};
  for (const { body } of await Promise.all(Array.from({ length: count }, (_, n) => call(n)))) {
    const code = body.error?.code ?? "ok";
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}

export function roomLimitsSuite(test) {
  test("rooms are limited by player, and more loosely by address", async (backend) => {
    const { make } = await withRoom(backend);
    const [first, second] = [await backend.guest(), await backend.guest()];
    backend.network.peer = SCHOOL;
    lowerLimits(backend, 3, 4);
    assert.deepEqual(await tally(6, () => make(first)), { ok: 3, rate_limited: 3 });
    assert.deepEqual(await tally(6, () => make(second)), { ok: 1, rate_limited: 5 });
  });

  test("a wrong code counts on every route, and then no code is told apart", async (backend) => {
    const { code, enter, list, read, watch } = await withRoom(backend),
      guesser = await backend.guest();
    const routes = [
      (room) => read(room, guesser),
      (room) => enter(guesser, room),
      (room) => watch({ room }, guesser),
    ];
    lowerLimits(backend, 3, 100);
    for (const ask of routes) assert.equal(outcome(await ask(WRONG_CODE)), "room_unknown");
    for (const room of [WRONG_CODE, code]) {
      for (const ask of routes) {
        const refused = await ask(room);
        assert.equal(outcome(refused), "rate_limited");
        assert.ok(Number(refused.headers.get("Retry-After")) > 0);
      }
    }
    await advanceClock(backend, HOUR_S / 3);
    await list([listed(code)]);
    assert.equal(outcome(await enter(guesser, code)), 1);
  });

  test("guesses at once get no further, and lock out no member or player", async (backend) => {
    const { host, code, enter, read, watch } = await withRoom(backend);
    const [pupil, first, second, late] = await Promise.all([1, 2, 3, 4].map(backend.guest));
    backend.network.peer = SCHOOL;
    lowerLimits(backend, 3, 5);
    assert.deepEqual(await tally(20, () => read(code)), { ok: 20 });
    const guess = (n) => n % 2 ? read(WRONG_CODE) : watch({ room: WRONG_CODE });
    assert.deepEqual(await tally(20, guess), { room_unknown: 5, rate_limited: 15 });
    assert.equal(outcome(await enter(pupil, code)), 1);

    const guessAs = (player) => tally(8, () => read(WRONG_CODE, player));
    assert.deepEqual(await guessAs(first), { room_unknown: 3, rate_limited: 5 });
    assert.deepEqual(await guessAs(second), { room_unknown: 2, rate_limited: 6 });
    assert.equal(outcome(await enter(late, code)), "rate_limited");
    for (const member of [host, pupil]) assert.equal(outcome(await enter(member, code)), 1);
    backend.network.peer = "203.0.113.8";
    assert.equal(outcome(await enter(late, code)), 1);
  });

  test("a class of 60 at one address may each mistype three times", async (backend) => {
    const { code, read, stateOf } = await withRoom(backend);
    backend.network.peer = SCHOOL;
    for (let round = 0; round < 3; round++) {
      assert.deepEqual(await tally(60, () => read(WRONG_CODE)), { room_unknown: 60 });
    }
    assert.equal(await stateOf(code), "open");
  });
}
