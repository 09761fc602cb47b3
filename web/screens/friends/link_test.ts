import assert from "node:assert/strict";
import { MODE_NAMES } from "../../../protocol/modes/list.ts";
import { newCode, partyLink, readPartyLink } from "./link.ts";

Deno.test("a link carries a new code and any mode, and nothing else of the page's address", () => {
  for (const mode of MODE_NAMES) {
    const party = { code: newCode(), mode };
    const link = partyLink("http://coil.test:8000/play/grow?old=1#access_token=secret", party);
    assert.equal(link, `http://coil.test:8000/?party=${party.code}&mode=${mode}`);
    assert.deepEqual(readPartyLink(`${new URL(link).search}&utm_source=chat`), party);
  }
  assert.notEqual(newCode(), newCode());
});

Deno.test("a damaged link is told apart from no link", () => {
  assert.equal(readPartyLink("?utm_source=chat"), undefined);
  for (const rest of ["", "short&mode=grow", "0123456789ab", "0123456789ab&mode=gro", "<b>"]) {
    assert.equal(readPartyLink(`?party=${rest}`), "broken");
  }
});
