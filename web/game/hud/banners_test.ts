import assert from "node:assert/strict";
import { Banners } from "./banners.ts";

Deno.test("banners take turns, and a newer one of a topic takes the older one's place", () => {
  const banners = new Banners(), titles = () => banners.queue.value.map(({ title }) => title);
  banners.show({ topic: "kills", title: "Double" });
  banners.show({ topic: "crown", title: "Crown" });
  banners.show({ topic: "quest", title: "Quest" });
  banners.show({ topic: "kills", title: "Triple" });
  assert.deepEqual(titles(), ["Triple", "Crown", "Quest"]);
  banners.withdraw(({ topic }) => topic !== "quest");
  assert.deepEqual(titles(), ["Quest"]);
});
