import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Skimmer } from "./skimmer.ts";

const MASK = [9, 8, 7, 6];
const frame = (first, payload) => [
  ...[first, 128 | payload.length, ...MASK],
  ...payload.map((byte, i) => byte ^ MASK[i % 4]),
];
const PONG = frame(0x8a, []);

Deno.test("only whole inputs and pongs are skimmed, and no read affects the next", () => {
  const input = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
  const usual = fc.array(fc.option(input), { minLength: 1 });
  const unusual = fc.constantFrom(
    /* text */ frame(0x81, [1, 2, 3]),
    /* short */ frame(0x82, [1, 2]),
    /* long */ frame(0x82, [1, 2, 3, 4]),
    /* fragments */ [...frame(0x02, [1]), ...frame(0x80, [2, 3])],
    /* an empty first fragment */ frame(0x02, []),
    /* a ping */ frame(0x89, []),
    /* a close */ frame(0x88, [3, 232]),
    /* a pong that says something */ frame(0x8a, [1, 2, 3]),
    /* unmasked */ [0x82, 3, 1, 2, 3],
    ...[1, 2, 6, 8].map((length) => frame(0x82, [1, 2, 3]).slice(0, length)),
  );
  const skimmer = new Skimmer();
  fc.assert(
    fc.property(usual, unusual, (messages, extra) => {
      const plain = messages.flatMap((payload) => payload ? frame(0x82, payload) : PONG);
      const spoilt = Uint8Array.from([...plain, ...extra]);
      assert.equal(skimmer.skim(spoilt, spoilt.length), undefined);
      assert.deepEqual([...spoilt], [...plain, ...extra]);

      const { inputs, inputCount, pongCount } = skimmer.skim(spoilt, plain.length);
      assert.deepEqual(
        inputs.slice(0, inputCount).map((bytes) => [...bytes]),
        messages.filter(Boolean),
      );
      assert.equal(pongCount, messages.length - inputCount);
    }),
    { seed: 1, numRuns: 300 },
  );
});
