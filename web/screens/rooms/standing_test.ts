import assert from "node:assert/strict";
import { hostOf, placeOf, present } from "./standing.ts";

const members = [{ wins: 3 }, { id: 4, wins: 3 }, { id: 0, wins: 1 }, { id: 9, wins: 0 }];

Deno.test("members with as many wins share a place, and one with none has no place", () => {
  assert.deepEqual(members.map((member) => placeOf(member, { members })), [1, 1, 3, undefined]);
});

Deno.test("one who has left is not present, nor taken for a host who has yet to come", () => {
  assert.deepEqual(present({ members }), members.slice(1));
  assert.equal(hostOf({ members }), undefined);
  assert.equal(hostOf({ members, hostId: 0 }), members[2]);
});
