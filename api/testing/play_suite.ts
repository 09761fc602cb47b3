import assert from "node:assert/strict";
import { decodeJwt } from "jose";
import { importTicketKey, readTicket } from "../../protocol/http/tickets.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { arenaStatus, SECRETS } from "./backend.ts";

/** The port of the arena that /play chose, or its error's code. */
export function outcome({ body }) {
  return body.error?.code ?? Number(new URL(body.url).port);
}

export const ticketOf = ({ body }) => decodeJwt(new URL(body.url).searchParams.get("ticket"));

export const onPort = (port, changes = {}) =>
  arenaStatus({ url: `ws://127.0.0.1:${port}/`, ...changes });

export function playSuite(test) {
  test("/play gives a ticket that names the player and the arena's boot", async (backend) => {
    const player = await backend.guest();
    const arena = arenaStatus();
    await backend.report(arena);
    const url = new URL((await backend.play(player)).body.url);
    assert.equal(url.origin, "ws://127.0.0.1:9001");

    const key = await importTicketKey(SECRETS.COIL_TICKET_SECRET);
    const ticket = await readTicket(key, url.searchParams.get("ticket"), arena.boot, Date.now());
    assert.deepEqual(
      [ticket.player, ticket.nickname, ticket.skin, ticket.mode],
      [player.id, player.nickname, player.skin, "grow"],
    );
  });

  test("/play picks the fullest arena that can take the player", async (backend) => {
    await backend.report(onPort(1, { players: 9 }));
    await backend.sql("update arenas set reported_at = now() - interval '8 seconds'");
    await backend.report(onPort(2, { players: 10 }));
    await backend.report(onPort(3, { players: 9, admitting: false }));
    await backend.report(onPort(4, { players: 9, modes: ["merge"] }));
    await backend.report(onPort(5, { players: 9, protocol: PROTOCOL_VERSION + 1 }));
    await backend.report(onPort(6, { players: 1 }));
    await backend.report(onPort(8, { players: 4 }));
    assert.equal(outcome(await backend.play(await backend.guest())), 8);
  });

  test("/play says why no arena will do", async ({ guest, play, report }) => {
    const player = await guest();
    const none = await play(player);
    assert.deepEqual([none.status, outcome(none)], [503, "no_arena"]);
    await report(arenaStatus({ protocol: PROTOCOL_VERSION + 1 }));
    assert.equal(outcome(await play(player)), "client_outdated");
    await report(arenaStatus({ players: 10, admitting: false }));
    assert.equal(outcome(await play(player)), "arenas_full");
    assert.equal(outcome(await play(player, { mode: "merge" })), "no_arena");
    assert.equal(outcome(await play(player, { mode: "grow", protocol: 999 })), "no_arena");
  });

  test("a new boot replaces its home's last, even if that reports late", async (backend) => {
    const before = onPort(1, { players: 5, sentAtMs: 1000 });
    await backend.report(before);
    await backend.report(onPort(2, { home: before.home, sentAtMs: 3000 }));
    await backend.report({ ...before, sentAtMs: 2000 });
    assert.equal(outcome(await backend.play(await backend.guest())), 2);
  });

  test("an arena whose clock was set back is heard again", async (backend) => {
    const arena = arenaStatus();
    await backend.report(arena);
    await backend.sql("update arenas set reported_at = now() - interval '8 seconds'");
    await backend.report({ ...arena, sentAtMs: 1 });
    assert.equal(outcome(await backend.play(await backend.guest())), 9001);
  });

  test("an arena on a wildcard address is reached by the request's host", async (backend) => {
    const player = await backend.guest();
    const { home } = arenaStatus();
    for (const url of ["ws://0.0.0.0:9001/", "ws://[::]:9001/"]) {
      await backend.report(arenaStatus({ home, url }));
      assert.equal(new URL((await backend.play(player)).body.url).host, "127.0.0.1:9001");
    }
  });

  test("/play is limited by player, and more loosely by address", async (backend) => {
    const [first, second] = [await backend.guest(), await backend.guest()];
    await backend.report(arenaStatus());
    backend.network.peer = "203.0.113.7";
    const granted = async (player) => {
      const answers = await Promise.all(Array.from({ length: 8 }, () => backend.play(player)));
      assert.deepEqual(new Set(answers.map(outcome)), new Set([9001, "rate_limited"]));
      return answers.filter(({ status }) => status === 200).length;
    };
    assert.equal(await granted(first), 5);
    assert.equal(await granted(second), 2);
  });
}
