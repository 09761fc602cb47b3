import assert from "node:assert/strict";
import { READ_MS, Tutor } from "./tutor.ts";

function lessons(mode, ...known) {
  const learned = new Set(known);
  const tutor = new Tutor(mode, (lesson) => learned.has(lesson), (lesson) => learned.add(lesson));
  let now = { alive: true, heading: 250 };
  const after = (changes, ms = 50, device = "touch") =>
    tutor.watch(now, now = { ...now, ...changes }, ms, device);
  return { learned, after };
}

Deno.test("steering comes first, then the mode's aim, then boost once it can be used", () => {
  const { after } = lessons("grow");
  assert.equal(after({ heading: 5 }, 60_000), "steer.touch");
  assert.equal(after({ heading: 60 }), "grow");
  after({}, READ_MS);
  assert.equal(after({}), undefined);
  assert.equal(after({ canBoost: true }), "boost.touch");
  assert.equal(after({ boosting: true }, 500), undefined);
});

Deno.test("another input or mode has lessons of its own", () => {
  const { after } = lessons("merge", "steer.touch", "grow");
  assert.equal(after({}, 50, "keys"), "steer.keys");
  assert.equal(after({}), "merge");
});

Deno.test("the dead are shown nothing, and a new snake's heading is not steering", () => {
  const { after, learned } = lessons("grow");
  assert.equal(after({ alive: false }), undefined);
  after({ alive: true, heading: 100 });
  assert.equal(learned.size, 0);
});
