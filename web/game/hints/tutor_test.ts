import assert from "node:assert/strict";
import { HINT_MS, PAUSE_MS, Tutor } from "./tutor.ts";

const STEP_MS = 100;

function lessons(mode, ...known) {
  const learned = new Set(known);
  const tutor = new Tutor(mode, (note) => learned.has(note), (note) => learned.add(note));
  let now = { alive: true, heading: 250, kills: 0 };
  const after = (changes, { device = "touch", busy = false } = {}) =>
    tutor.watch(now, now = { ...now, ...changes }, STEP_MS, device, busy);
  /** Each stretch of a hint, or of none, in the next `ms`, with how long it lasted. */
  const during = (ms, changes = {}, options = {}) => {
    const stretches = [];
    for (; ms > 0; ms -= STEP_MS) {
      const lesson = after(changes, options);
      if (stretches.length === 0 || stretches.at(-1)[0] !== lesson) stretches.push([lesson, 0]);
      stretches.at(-1)[1] += STEP_MS;
    }
    return stretches;
  };
  const shown = (...how) => during(...how).filter(([lesson]) => lesson);
  const dieAndReturn = () => [after({ alive: false }), after({ alive: true })];
  return { learned, after, during, shown, dieAndReturn };
}

Deno.test("the first second is clear, and hints that are ignored leave, one after another", () => {
  const { during } = lessons("grow"), stretches = during(180_000, { canBoost: true });
  assert.ok(stretches[0][1] > 1000);
  assert.deepEqual(stretches.slice(1, -1), [
    ["steer.touch", HINT_MS],
    [undefined, PAUSE_MS],
    ["grow", HINT_MS],
    [undefined, PAUSE_MS],
    ["boost.touch", HINT_MS],
  ]);
});

Deno.test("an ignored hint comes back in one more life, even on another page, and then never", () => {
  const first = lessons("grow", "grow");
  first.shown(60_000);
  const { shown, dieAndReturn } = lessons("grow", ...first.learned);
  assert.deepEqual(shown(60_000), [["steer.touch", HINT_MS]]);
  dieAndReturn();
  assert.deepEqual(shown(60_000), []);
});

Deno.test("short lives do not keep a hint going for ever", () => {
  const { shown, dieAndReturn } = lessons("grow", "grow");
  const lives = Array.from({ length: 20 }, () => (dieAndReturn(), shown(4000).length));
  assert.deepEqual([lives[0], lives.slice(6).includes(1)], [1, false]);
});

Deno.test("a hint goes at once when it is obeyed, and for good", () => {
  const { after, shown, dieAndReturn } = lessons("grow");
  const deeds = { "steer.touch": { heading: 70 }, grow: { kills: 1 } };
  for (const [lesson, deed] of Object.entries(deeds)) {
    assert.equal(shown(2000)[0][0], lesson);
    assert.equal(after(deed), undefined);
  }
  assert.deepEqual(shown(5000), []);
  assert.deepEqual(shown(2000, { canBoost: true }), [["boost.touch", 2000]]);
  assert.deepEqual(shown(2000, { boosting: true }), [["boost.touch", 300]]);
  dieAndReturn();
  assert.deepEqual(shown(60_000), []);
});

Deno.test("a hint waits while there is other news, and loses no time to it", () => {
  const { shown } = lessons("grow", "steer.touch");
  const [[, beforeMs]] = shown(3000);
  assert.deepEqual(shown(20_000, {}, { busy: true }), []);
  const [[lesson, afterMs]] = shown(20_000);
  assert.ok(lesson === "grow" && beforeMs + afterMs >= HINT_MS && afterMs < HINT_MS);
});

Deno.test("another input or mode has lessons of its own, and stored lessons stay learned", () => {
  const names = (device) =>
    lessons("merge", "steer.touch", "grow").shown(60_000, {}, { device }).map(([name]) => name);
  assert.deepEqual([names("keys"), names("touch")], [["steer.keys", "merge"], ["merge"]]);
});

Deno.test("the dead are shown nothing, and a new snake's heading is not steering", () => {
  const { after, shown, learned } = lessons("grow");
  assert.deepEqual(shown(10_000, { alive: false }), []);
  after({ alive: true, heading: 100 });
  assert.equal(learned.size, 0);
});
