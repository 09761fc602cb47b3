import assert from "node:assert/strict";
import { readMailedLink } from "./mailed_link.ts";

Deno.test("readMailedLink() tells a reset from a confirmation and from a dead link", () => {
  const tokens = { access_token: "a", refresh_token: "r" };
  const read = (type) => readMailedLink(`#${new URLSearchParams({ ...tokens, type })}`);
  assert.deepEqual(read("recovery"), { kind: "recovery", tokens });
  assert.deepEqual(read("signup"), { kind: "confirm", tokens });
  assert.deepEqual(readMailedLink("#error=access_denied"), { kind: "expired" });
});

Deno.test("readMailedLink() passes over any other fragment", () => {
  for (const fragment of ["", "#top", "#access_token=a", "#%"]) {
    assert.equal(readMailedLink(fragment), undefined);
  }
});
