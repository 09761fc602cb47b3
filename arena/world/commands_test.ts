import assert from "node:assert/strict";
import { BOOST } from "../../protocol/input.ts";
import { AWAY } from "../../protocol/wire/snapshot.ts";
import { hashOf } from "../testing/history.ts";
import { scene } from "./testing/scene.ts";
import { Life } from "./world.ts";

function join({ world }, key) {
  const id = world.freeId();
  world.send({ kind: "join", id, key, nickname: key, skin: 0, asked: true });
  return id;
}

Deno.test("a command changes nothing until the next step, but a join keeps its id", () => {
  const s = scene(), ids = [join(s, "ann"), join(s, "bob")];
  assert.deepEqual([ids, s.world.held, s.world.life[0]], [[0, 1], 0, Life.vacant]);
  s.run(1);
  assert.deepEqual([s.world.held, s.alive(0), s.alive(1)], [2, true, true]);
});

Deno.test("commands apply in the order of sending", () => {
  const steer = { kind: "steer", id: 0, heading: 9, flags: BOOST };
  const away = (away) => ({ kind: "away", id: 0, away });
  const after = (...commands) => {
    const s = scene();
    s.place(0, 0, 0);
    for (const command of commands) s.world.send(command);
    s.run(1);
    return [s.world.inputFlags[0], s.world.marks[0]];
  };
  assert.deepEqual(after(steer, away(true), away(false), steer), [BOOST, 0]);
  assert.deepEqual(after(away(false), steer, away(true)), [0, AWAY]);
  assert.deepEqual(after(away(true), steer, { kind: "quit", id: 0 }), [0, AWAY]);
});

Deno.test("of a flood of commands, only the last of each kind waits", () => {
  const [flooded, calm] = [0, 999].map((first) => {
    const s = scene(), id = join(s, "ann");
    for (let i = first; i < 1000; i++) {
      s.world.send({ kind: "steer", id, heading: i & 255, flags: 0 });
      s.world.send({ kind: "restyle", id, nickname: `${i}`, skin: i });
    }
    return hashOf(s.game);
  });
  assert.equal(flooded, calm);
});

Deno.test("a command for the wrong id is an error for its sender, and not for the step", () => {
  const s = scene(), id = join(s, "ann");
  assert.throws(() => s.world.send({ kind: "join", id }), /Cannot join id 0: it is not free/);
  for (const id of [1, -1, 16, 0.5]) {
    assert.throws(() => s.world.send({ kind: "leave", id }), /it is not held/);
  }
  s.run(1);
  assert.equal(s.world.held, 1);
});
