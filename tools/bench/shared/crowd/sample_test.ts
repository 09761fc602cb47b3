import assert from "node:assert/strict";
import { Witness } from "./sample.ts";

Deno.test("an acknowledgement times the inputs that it passed over too, each once", () => {
  const witness = new Witness(new Uint8Array(), { decoder: () => ({}) }, []);
  for (let input = 1; input <= 600; input++) {
    witness.sent(input & 255);
    if (input % 7 === 0) witness.acknowledge(input & 255);
  }
  assert.equal(witness.ackDelaysMs.length, 595);
});
