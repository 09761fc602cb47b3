import assert from "node:assert/strict";
import { isSuspect } from "../../api/reports/suspicion.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { roomKinds } from "../modes/list.ts";
import { pond } from "../modes/merge/testing/pond.ts";
import { feeder, honest, playOut } from "../testing/feeding.ts";
import { arenaOf, stop, table } from "../testing/table.ts";
import { ENCOUNTER_TICKS, Feeding, NEW_GUEST_TICKS, VICTIMS_MAX } from "./feeding.ts";
import { EAST, holder, SOUTH, WEST } from "./testing/scene.ts";

const NONE = { newGuests: 0, repeatVictims: 0, sameAddress: 0, any: 0 };
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** One run of 100 points, whose gains and losses are told by hand. */
function ledger() {
  const world = { tick: 0, holders: [{ ...holder("ann"), addressTag: 1 }], score: [100] };
  const feeding = new Feeding(world);
  let total = 100;
  const change = (points, victim) => {
    if (victim) feeding.gain(0, total, points, { ...holder("bob"), ...victim });
    total += points;
    world.score[0] = Math.max(world.score[0], total);
    feeding.follow(0, total);
    return feeding.sharesOf(0);
  };
  return { world, feeding, change };
}

Deno.test("each source has its share, and a point from several counts once in `any`", () => {
  const { change, feeding, world } = ledger();
  assert.equal(change(100, { bot: true, addressTag: 1 }), undefined);
  assert.equal(change(100, { key: "stranger", addressTag: 2 }), undefined);
  change(100, { key: "new", newUntilTick: NEW_GUEST_TICKS });
  assert.deepEqual(
    change(100, { key: "both", newUntilTick: NEW_GUEST_TICKS, addressTag: 1 }),
    { ...NONE, newGuests: 40, sameAddress: 20, any: 40 },
  );
  world.tick = NEW_GUEST_TICKS;
  assert.equal(change(500, { key: "settled", newUntilTick: NEW_GUEST_TICKS }).any, 20);
  feeding.begin(0);
  assert.equal(feeding.sharesOf(0), undefined);
});

Deno.test("a victim is a repeat one from the third encounter, however many bites each has", () => {
  const { change, world } = ledger();
  for (let encounter = 0; encounter < 2; encounter++) {
    for (let bite = 0; bite < 5; bite++) assert.equal(change(10, {}), undefined);
    world.tick += ENCOUNTER_TICKS;
  }
  // Of this gain, only as much as they had lost before is a repeat.
  assert.deepEqual(change(200, {}), { ...NONE, repeatVictims: 25, any: 25 });
});

Deno.test("shares are of the snake at its largest, and eating one's own blocks launders none", () => {
  const { change } = ledger();
  assert.equal(change(300, { addressTag: 1 }).any, 75);
  change(-200);
  assert.equal(change(200, { key: "ann" }).any, 75);
  change(-360);
  assert.equal(change(300).any, 75);
  assert.equal(change(260).any, 5);
});

Deno.test("a run remembers only so many victims", () => {
  const { change, feeding } = ledger();
  for (let i = 0; i < 2 * VICTIMS_MAX; i++) change(1, { key: `${i}` });
  assert.equal(feeding.accounts[0].victims.size, VICTIMS_MAX);
});

Deno.test("in Merge, a kill, a bite and a fallen block all count", () => {
  const scenes = [
    [(p) => [p.place(-1, 0, EAST, 32), p.place(1, 0, WEST, 30)], 48, 33],
    [(p) => [p.place(0, -1.45, SOUTH, 8), p.place(4.6, 0, EAST, 94)], 16, 50],
  ];
  for (const [set, total, percent] of scenes) {
    const p = pond(), [taker, victim] = set(p);
    // A first step would begin the runs afresh.
    p.game.round.score();
    p.world.holders[victim].newUntilTick = NEW_GUEST_TICKS;
    p.runUntil(() => p.world.value[taker] === total, 10);
    assert.deepEqual(p.game.liveRun(taker).shares, { ...NONE, newGuests: percent, any: percent });
    if (p.food().length === 0) continue;

    const { food } = p.game, piece = food.value.indexOf(4);
    const finder = p.place(food.x[piece] / 1000, food.y[piece] / 1000, WEST, 4);
    p.game.round.score();
    for (const id of [taker, victim]) p.world.leave(id);
    p.run(1);
    assert.ok(p.game.liveRun(finder).shares.newGuests >= 50);
    assert.equal(food.fellFrom.size, p.food().length);
  }
});

/** Twenty guests run into the side of one snake, which then leaves. Gives its run. */
function feedInGrow(ticketOf, between = (t) => t) {
  const t = table({ capacity: 32, seatsMax: 30 });
  const ann = t.join("ann", "grow", undefined, 0, { addressTag: 1 });
  t.place(-100, 0, EAST, 4, { id: ann.id });
  for (let i = 0; i < 20; i++) {
    const guest = t.join(`guest ${i}`, "grow", undefined, 0, ticketOf(i));
    t.place(t.world.bodies.x[ann.id] / 1000 - 1.5, -0.8, SOUTH, 4, { id: guest.id });
    t.run(2 * TICK_HZ);
  }
  const { arena, runs } = between(t);
  arena.leave(ann.resume);
  while (!runs.some(({ player, final }) => player === "ann" && final)) arena.tick();
  return runs.findLast(({ player }) => player === "ann");
}

Deno.test("twenty guests who feed one snake in Grow make its run suspect, from any addresses", () => {
  const together = feedInGrow(() => ({ newGuest: true, addressTag: 1 }));
  const apart = feedInGrow((i) => ({ newGuest: true, addressTag: 2 + i }));
  const strangers = feedInGrow((i) => ({ addressTag: 2 + i })), { any } = together.shares;
  assert.ok(any > 60, `${any}`);
  assert.deepEqual(together.shares, { ...NONE, newGuests: any, sameAddress: any, any });
  assert.deepEqual(apart.shares, { ...NONE, newGuests: any, any });
  assert.deepEqual([together, apart, strangers].map(isSuspect), [true, true, false]);
  assert.deepEqual([strangers.kills, strangers.score], [20, together.score]);
  assert.doesNotMatch(JSON.stringify(together), /guest |addressTag/);
});

Deno.test("shares carry through a restart", () => {
  const ticket = () => ({ newGuest: true, addressTag: 1 });
  const restart = ({ arena }) => arenaOf(roomKinds({ seatsMax: 30 }), { saved: stop(arena) });
  assert.deepEqual(feedInGrow(ticket, restart).shares, feedInGrow(ticket).shares);
});

Deno.test("twenty guests who feed one snake in Merge make its run suspect", () => {
  const guests = many(20, (i) => ({ script: feeder, newGuest: true, addressTag: i + 1 }));
  const runs = playOut("merge", 1, [{ script: honest("good"), addressTag: 0 }, ...guests]);
  assert.ok(isSuspect(runs.find(({ player }) => player === "0")));
});

const LEVELS = ["good", "fair", "easy"];
const crowdOf = (count, ticketOf) =>
  many(count, (i) => ({ script: honest(LEVELS[i % 3]), ...ticketOf(i) }));

for (const mode of MODE_NAMES) {
  Deno.test(`in ${mode}, honest strangers are not suspect, but a class at one address is`, () => {
    const best = (ticketOf) => playOut(mode, 1, crowdOf(15, ticketOf)).slice(0, 3);
    const strangers = best((i) => ({ addressTag: i, newGuest: i % 5 === 4 }));
    const classmates = best(() => ({ addressTag: 1 }));
    assert.deepEqual(strangers.filter(isSuspect), []);
    assert.ok(classmates.some(isSuspect));
    // What the tickets say changes nothing in play.
    const played = (runs) => runs.map(({ shares: _, ...run }) => run);
    assert.deepEqual(played(classmates), played(strangers));
  });
}
