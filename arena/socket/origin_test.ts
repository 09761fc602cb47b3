import assert from "node:assert/strict";
import { originOf } from "./origin.ts";

Deno.test("an origin is an IPv4 address or an IPv6 /64, and never loopback or unknown", () => {
  const cases = [
    ["192.0.2.7", "192.0.2.7"],
    ["::ffff:192.0.2.7", "192.0.2.7"],
    ["2001:db8:0:1:2:3:4:5", "2001:db8:0:1"],
    ["2001:0DB8::1:ffff:0:0:9", "2001:db8:0:1"],
    ["2001:db8::1", "2001:db8:0:0"],
    ["fe80::1%eth0", "fe80:0:0:0"],
    ...["127.0.0.1", "::1", "::ffff:127.0.0.1", "nonsense", undefined].map((peer) => [peer]),
  ];
  for (const [peer, origin] of cases) assert.equal(originOf(peer, {}, false), origin, peer);
});

Deno.test("Fly-Client-IP counts on Fly and nowhere else", () => {
  const headers = { "fly-client-ip": "192.0.2.9" };
  assert.equal(originOf("192.0.2.1", headers, false), "192.0.2.1");
  assert.equal(originOf("192.0.2.1", headers, true), "192.0.2.9");
  assert.equal(originOf("192.0.2.1", {}, true), undefined);
});
