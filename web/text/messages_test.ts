import assert from "node:assert/strict";
import { Reason } from "../../protocol/http/moderation.ts";
import { CLOSE_CODES } from "../../protocol/wire/refusals.ts";
import { ERROR_STATUSES } from "../../protocol/http/errors.ts";
import { en } from "./en.ts";
import { duration, explain, t, text } from "./messages.ts";
import { Translator } from "./translator.ts";

Deno.test("numbers and plurals follow the language", () => {
  assert.deepEqual([1, 1200].map((count) => t("kills", { count })), ["1 kill", "1,200 kills"]);
  const polish = new Translator("pl", {
    snakes: { one: "{count} wąż", few: "{count} węże", other: "{count} węży" },
  });
  assert.deepEqual(
    [1, 3, 12_000].map((count) => polish.parts("snakes", { count }).join("")),
    ["1 wąż", "3 węże", "12\u00a0000 węży"],
  );
});

Deno.test("a nickname is never read as a placeholder, and a value may be an element", () => {
  assert.equal(t("feed.body", { other: "{victim}$&", victim: "<b>" }), "{victim}$& got <b>");
  const element = {};
  assert.ok(text.parts("feed.wall", { victim: element }).includes(element));
});

Deno.test("a missing value is a bug, and says which", () => {
  assert.throws(() => t("menu.best"), /\{score\} in message menu\.best/);
});

Deno.test("times show minutes and two digits of seconds", () => {
  assert.deepEqual([0, 65_900, 3_600_000].map(duration), ["0:00", "1:05", "60:00"]);
});

Deno.test("every error code and close reason is explained, known or not", () => {
  for (const [source, reasons] of [["api", ERROR_STATUSES], ["link", CLOSE_CODES]]) {
    for (const reason of Object.keys(reasons)) assert.match(explain(source, reason), /^[^{}]+\.$/);
    assert.match(explain(source, "brand_new"), /brand_new/);
  }
  assert.equal(explain("link", "full"), en["link.full"]);
});

Deno.test("a limit says how long to wait, rounded up", () => {
  assert.deepEqual(
    [undefined, 1, 90, 91, 3600, 5401].map((seconds) => explain("api", "rate_limited", seconds)),
    ["later", "in 1 second", "in 90 seconds", "in 2 minutes", "in 60 minutes", "in 2 hours"]
      .map((when) => `Too many tries. Try again ${when}.`),
  );
});

Deno.test("every reason that a moderator can give has a message of its own", () => {
  assert.deepEqual(Reason.options.filter((reason) => !text.has(`reason.${reason}`)), []);
});

Deno.test("every code of the API has a message of its own", () => {
  assert.deepEqual(Object.keys(ERROR_STATUSES).filter((code) => !text.has(`api.${code}`)), []);
});
