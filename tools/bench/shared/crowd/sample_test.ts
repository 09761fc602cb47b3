import assert from "node:assert/strict";
import { Sample } from "./sample.ts";

Deno.test("an acknowledgement times the inputs that it passed over too, each once", () => {
  const sample = new Sample(new Uint8Array(), { decoder: () => ({}) }, []);
  for (let input = 1; input <= 600; input++) {
    sample.sent(input & 255);
    if (input % 7 === 0) sample.acknowledge(input & 255);
  }
  assert.equal(sample.ackDelaysMs.length, 595);
});
