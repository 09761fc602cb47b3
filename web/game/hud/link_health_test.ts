import assert from "node:assert/strict";
import { LinkHealth } from "./link_health.ts";

function verdicts(...pings) {
  const health = new LinkHealth();
  return pings.map((ms) => health.isBadAfter(ms) ? "!" : ".").join("");
}

Deno.test("a spike is no bad link", () => {
  assert.equal(verdicts(900, 400, 60, 60, 900, 60), "......");
});

Deno.test("a link that stays slow is bad until it has been quick for a while", () => {
  assert.equal(verdicts(300, 300, 300, 60, 300, 60, 60, 60, 60), "..!!!!!..");
});

Deno.test("a ping that hovers about either limit does not flap", () => {
  assert.equal(verdicts(199, 201, 199, 201, 199, 201), "......");
  assert.equal(verdicts(201, 201, 201, 199, 190, 180, 149, 151, 149, 151), "..!!!!!!!!");
});
