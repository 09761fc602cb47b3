import assert from "node:assert/strict";
import { options } from "preact";
import { Chores } from "./chores.ts";

/** Ten seconds of a lean viewport whose HUD changes with every snapshot. Returns what each frame did. */
async function play(fps) {
  globalThis.document = new EventTarget();
  const viewport = { lean: 2 }, session = { mirror: { tick: 0 } }, stop = new AbortController();
  const frames = [];
  let nowMs = 0, asked = false;
  const catchUp = () => {
    const tick = 2 * Math.floor(nowMs * 15 / 1000);
    frames.push({ read: tick !== session.mirror.tick });
    if (!frames.at(-1).read) return;
    session.mirror.tick = tick;
    if (asked) return;
    asked = true;
    options.debounceRendering(() => [asked, frames.at(-1).rendered] = [false, true]);
  };
  const chores = new Chores(viewport, session, { catchUp }, stop.signal);
  for (; nowMs < 10_000; nowMs += 1000 / fps) {
    chores.allot(nowMs);
    frames.at(-1).baked = viewport.leanBakes > 0;
    await null;
  }
  const done = structuredClone(frames);
  stop.abort();
  await null;
  delete globalThis.document;
  assert.ok(!asked);
  return done;
}

Deno.test("a tap does not wait behind what a snapshot changed", async () => {
  globalThis.document = new EventTarget();
  const stop = new AbortController();
  let renders = 0;
  new Chores({ lean: 2 }, { mirror: { tick: 2 } }, {}, stop.signal);
  options.debounceRendering(() => renders++);
  await null;
  assert.equal(renders, 0);
  document.dispatchEvent(new Event("click"));
  await null;
  assert.equal(renders, 1);
  stop.abort();
  delete globalThis.document;
});

Deno.test("at any frame rate the HUD and the sprites both get frames, and never the same one", async () => {
  for (const fps of [10, 15, 22, 30, 42, 60, 120]) {
    const frames = await play(fps), count = (job) => frames.filter((frame) => frame[job]).length;
    assert.ok(count("rendered") >= 30 && count("rendered") <= 50, `${fps}: ${count("rendered")}`);
    assert.ok(count("baked") >= 45, `${fps}: ${count("baked")}`);
    const jobs = ({ read, rendered = false, baked }) => (fps > 30 && read) + rendered + baked;
    assert.ok(frames.every((frame) => jobs(frame) <= 1), `${fps}`);
  }
});
