import assert from "node:assert/strict";
import { QuestNews } from "./news.ts";

/** What is told as a quest goes through these values. */
function told(goal, values) {
  const news = new QuestNews(), quest = { id: "quest" };
  return values.flatMap((value) => {
    const { advanced, completed } = news.find([{ quest, value, goal }]);
    return [...advanced ? [advanced.value] : [], ...completed.map(() => "done")];
  });
}

Deno.test("a quest that counts a few things is told at each of them", () => {
  assert.deepEqual(told(4, [1, 1, 2, 2, 3, 4, 4]), [2, 3, "done"]);
});

Deno.test("a quest that counts points or seconds is told only at its milestones", () => {
  assert.deepEqual(told(60, Array.from({ length: 90 }, (_, i) => i)), [30, 48, "done"]);
});

Deno.test("a quest for one run starts over in silence", () => {
  assert.deepEqual(told(3, [0, 1, 2, 0, 1]), [1, 2, 1]);
});

Deno.test("a quest is cheered once, and not at all if it was done before", () => {
  assert.deepEqual([told(2, [1, 2, 0, 1, 2]), told(2, [2, 2])], [["done"], []]);
});

Deno.test("of quests that move together, the nearest to its goal is shown", () => {
  const news = new QuestNews();
  const lines = (value) => [15, 3, 6].map((goal) => ({ quest: { id: goal }, value, goal }));
  news.find(lines(0));
  assert.equal(news.find(lines(1)).advanced.goal, 3);
});
