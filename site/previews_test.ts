import assert from "node:assert/strict";
import { previewTags } from "./previews.ts";

const NAME = `"><script>$&{mode}`;
const findRun = (id) =>
  Promise.resolve(id === "known" ? { nickname: NAME, score: 12_345, mode: "grow" } : undefined);

async function tagOf(name, path, language = "en") {
  const tags = await previewTags(new URL(path, "https://coil.example"), language, findRun);
  return tags.match(new RegExp(`<meta property="og:${name}" content="([^"<>]*)">`))[1];
}

Deno.test("each kind of link has a title of its own, and the picture", async () => {
  const titles = {
    "/": "Coil · One island. Far too many snakes.",
    "/?party=0123456789abcdef&mode=merge": "Come and play Merge with me in Coil!",
    "/challenge/grow/1234": "Can you beat 1,234 in Grow?",
    "/room/2345%206789": "Join private room 2345 6789",
    "/runs/gone": "Watch a top run",
  };
  for (const [path, title] of Object.entries(titles)) {
    assert.equal(await tagOf("title", path), title);
    assert.equal(await tagOf("image", path), "https://coil.example/preview.jpg");
  }
  assert.equal(await tagOf("title", "/challenge/merge/64", "zh"), "你能在合成模式超过 64 分吗？");
});

Deno.test("a name stays text", async () => {
  assert.equal(
    await tagOf("title", "/runs/known"),
    "&quot;&gt;&lt;script&gt;$&amp;{mode} scored 12,345 in Grow",
  );
});

Deno.test("an address cannot put words of its own in a title", async () => {
  for (const path of ["/room/free-coins", "/challenge/grow/free-coins", "/?party=1&mode=coins"]) {
    assert.equal(await tagOf("title", path), await tagOf("title", "/"));
  }
});
