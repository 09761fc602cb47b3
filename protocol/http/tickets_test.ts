import assert from "node:assert/strict";
import { UnsecuredJWT } from "jose";
import { importTicketKey, readTicket, signTicket, TICKET_LIFE_MS } from "./tickets.ts";

const NOW_MS = 1_800_000_000_000;
const CLAIMS = {
  player: "p",
  nickname: "Змія 🐍",
  skin: 0,
  mode: "grow",
  party: "k3v9x2m7q1",
  boot: "here",
  issue: 7,
  cursor: 3,
  runs: 2,
};
const key = await importTicketKey("one secret");
const token = await signTicket(key, CLAIMS, NOW_MS);

Deno.test("a ticket carries its claims and an id of its own", async () => {
  const { id, ...rest } = await readTicket(key, token, "here", NOW_MS);
  assert.deepEqual(rest, { ...CLAIMS, expiresAtMs: NOW_MS + TICKET_LIFE_MS });
  const twin = await readTicket(key, await signTicket(key, CLAIMS, NOW_MS), "here", NOW_MS);
  assert.notEqual(twin.id, id);
});

Deno.test("a ticket is refused from expiresAtMs on, and at any other arena", async () => {
  assert.equal((await readTicket(key, token, "here", NOW_MS + TICKET_LIFE_MS - 1)).player, "p");
  assert.equal(await readTicket(key, token, "here", NOW_MS + TICKET_LIFE_MS), "ticket_expired");
  assert.equal(await readTicket(key, token, "there", NOW_MS), "wrong_arena");
});

Deno.test("a forged, altered, unsigned or garbled ticket is invalid", async () => {
  const forged = await signTicket(await importTicketKey("another"), CLAIMS, NOW_MS);
  const altered = token.split(".").with(1, forged.split(".")[1]).join(".");
  for (const bad of [forged, altered, new UnsecuredJWT(CLAIMS).encode(), "", "a.b.c", "\0"]) {
    assert.equal(await readTicket(key, bad, "here", NOW_MS), "ticket_invalid");
  }
});

Deno.test("of a list of secrets the first signs, and all verify", async () => {
  const both = await importTicketKey("a newer secret, one secret");
  assert.equal((await readTicket(both, token, "here", NOW_MS)).player, "p");
  assert.equal(await readTicket(both, token, "here", NOW_MS + TICKET_LIFE_MS), "ticket_expired");
  const newer = await signTicket(both, CLAIMS, NOW_MS);
  assert.equal(await readTicket(key, newer, "here", NOW_MS), "ticket_invalid");
  const alone = await importTicketKey("a newer secret");
  assert.equal((await readTicket(alone, newer, "here", NOW_MS)).player, "p");
});

Deno.test("a spectator's ticket names no player, and a player's must", async () => {
  const claims = { mode: "merge", boot: "here", room: { code: "23456789", bots: false } };
  const read = async (claims) =>
    readTicket(key, await signTicket(key, claims, NOW_MS), "here", NOW_MS);
  const { id: _, ...rest } = await read({ ...claims, spectator: true });
  assert.deepEqual(rest, { ...claims, spectator: true, expiresAtMs: NOW_MS + TICKET_LIFE_MS });
  assert.equal(await read(claims), "ticket_invalid");
  assert.deepEqual((await read({ ...CLAIMS, ...claims })).room, claims.room);
});
