import assert from "node:assert/strict";
import { decodeInput } from "../input.ts";
import { decodeOrder, encodeOrder } from "./orders.ts";

Deno.test("orders are pinned, and none is an input", () => {
  for (
    const [order, bytes] of [
      [{ kind: "follow", id: 0x1234 }, [/* low */ 0x34, /* kind */ 0xa0, /* high */ 0x12]],
      [{ kind: "follow_leader" }, [0, 0xa1, 0]],
      [{ kind: "start" }, [0, 0xa2, 0]],
      [{ kind: "remove", id: 7 }, [7, 0xa3, 0]],
      [{ kind: "lock" }, [0, 0xa4, 0]],
      [{ kind: "unlock" }, [0, 0xa5, 0]],
    ]
  ) {
    assert.deepEqual([...encodeOrder(order)], bytes);
    assert.deepEqual(decodeOrder(Uint8Array.from(bytes)), order);
    assert.equal(decodeInput(Uint8Array.from(bytes), {}), false);
  }
});

Deno.test("decodeOrder() takes nothing else", () => {
  for (const bytes of [[], [0, 0xa2], [0, 0xa2, 0, 0], [0, 0x9f, 0], [0, 0xa6, 0], [0, 1, 0]]) {
    assert.equal(decodeOrder(Uint8Array.from(bytes)), undefined);
  }
});
