import assert from "node:assert/strict";
import { BOOST } from "../../../protocol/input.ts";
import { SEND_GAP_MS, Sender } from "./sender.ts";

function recording() {
  const sent = [];
  return { sent, sender: new Sender((input) => sent.push(input)) };
}

Deno.test("a change goes at once, and nothing goes without one", () => {
  const { sender, sent } = recording();
  for (let ms = 0; ms < 1000; ms += 10) sender.offer(5, 0, ms);
  sender.offer(5, BOOST, 1000);
  assert.deepEqual(sent, [
    { heading: 5, flags: 0, sequence: 0 },
    { heading: 5, flags: BOOST, sequence: 1 },
  ]);
});

Deno.test("constant steering sends at most 15 inputs a second, and the last is not lost", () => {
  const { sender, sent } = recording();
  for (let ms = 0; ms < 20_000; ms++) sender.offer(ms & 127, 0, ms);
  assert.ok(sent.length > 256 && sent.length <= 300, `${sent.length}`);
  sender.offer(200, 0, 20_000);
  sender.offer(200, 0, 20_000 + SEND_GAP_MS);
  assert.deepEqual(sent.at(-1), { heading: 200, flags: 0, sequence: sent.length - 1 & 255 });
});

Deno.test("an input that the arena has forgotten is sent again", () => {
  const { sender, sent } = recording();
  sender.offer(5, 0, 0);
  sender.forget();
  sender.offer(5, 0, 100);
  assert.equal(sent.length, 2);
});
