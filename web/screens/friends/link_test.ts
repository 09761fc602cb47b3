import assert from "node:assert/strict";
import { MODE_NAMES } from "../../../protocol/modes/list.ts";
import { newCode, partyPath, readPartyLink } from "./link.ts";

Deno.test("a link carries a new code and any mode", () => {
  for (const mode of MODE_NAMES) {
    const party = { code: newCode(), mode };
    const link = new URL(partyPath(party), "http://coil.test:8000/play/grow?old=1#secret").href;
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
