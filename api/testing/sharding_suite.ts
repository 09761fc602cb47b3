import assert from "node:assert/strict";
import { IDLE_INTERVAL_MS } from "../../arena/report/rest.ts";
import { EVICTIONS_MAX } from "../../protocol/http/reports.ts";
import { fold, runRecord, SECRETS } from "./backend.ts";
import { onPort, outcome, ticketOf } from "./play_suite.ts";

const party = "k3v9x2m7q1";

/** Arenas on ports 1, 2 and so on, and ways to play in them. */
async function scene(backend, ...loads) {
  const arenas = loads.map((load, at) => onPort(at + 1, load));
  const report = async (port, changes = {}, rest = {}) => {
    const arena = Object.assign(arenas[port - 1], changes);
    const token = SECRETS.COIL_REPORT_SECRET;
    return (await backend.call("POST /arena/reports", { token, body: { arena, ...rest } })).body;
  };
  for (const at of arenas.keys()) await report(at + 1);
  const play = async (player, body = {}) =>
    outcome(await backend.play(player, { mode: "grow", ...body }));
  return {
    arenas,
    report,
    play,
    newcomer: async (body?) => play(await backend.guest(), body),
    /** Makes every ticket so far this much older. */
    age: (interval) =>
      backend.sql(`update seats set issued_at = issued_at - interval '${interval}',
        waiting_since = waiting_since - interval '${interval}'`),
  };
}

export function shardingSuite(test) {
  test("/play fills the fullest nearby arena, then the next, and only then a far one", async (backend) => {
    const { newcomer } = await scene(
      backend,
      { region: "cdg", players: 7 },
      { region: "fra", players: 8 },
      { region: "iad", players: 9 },
      { region: "syd", players: 8 },
      { players: 9 },
    );
    const ports = [];
    while (ports.length < 10) ports.push(await newcomer({ region: "eu-west-3" }));
    assert.deepEqual(ports, [2, 2, 1, 1, 1, 3, 4, 4, 5, "arenas_full"]);
  });

  test("a region that is not on the map is near only to itself", async (backend) => {
    const { newcomer } = await scene(backend, { region: "attic" }, { region: "cdg", players: 5 });
    for (const [region, port] of [["attic", 1], ["constructor", 2], [undefined, 2]]) {
      assert.equal(await newcomer({ region }), port);
    }
    assert.equal(await newcomer({ region: "Paris'" }), "invalid_request");
  });

  test("a parallel rush takes every seat and not one more", async (backend) => {
    const { play } = await scene(backend, { players: 3 }, { players: 6 }, { seatsMax: 19 });
    const players = await Promise.all(Array.from({ length: 60 }, backend.guest));
    const ports = await Promise.all(players.map((player) => play(player)));
    const count = (port) => ports.filter((each) => each === port).length;
    assert.deepEqual([1, 2, 3, "arenas_full"].map(count), [7, 4, 19, 30]);
  });

  test("a ticket holds one seat, until its player shows in a report or it is old", async (backend) => {
    const { play, newcomer, report, age } = await scene(backend, { seatsMax: 3 });
    const eager = await backend.guest();
    assert.deepEqual([await play(eager), await play(eager), await newcomer()], [1, 1, 1]);
    await report(1, { players: 1 });
    assert.deepEqual([await newcomer(), await newcomer()], [1, "arenas_full"]);
    await report(1);
    assert.equal(await newcomer(), "arenas_full");
    await age("11 seconds");
    await report(1);
    assert.deepEqual([await newcomer(), await newcomer(), await newcomer()], [1, 1, "arenas_full"]);
  });

  test("friends follow each other, far off and into the seats kept from strangers", async (backend) => {
    const { newcomer } = await scene(
      backend,
      { region: "cdg", seatsMax: 40, players: 37 },
      { region: "syd" },
    );
    assert.equal(await newcomer({ party, region: "cdg" }), 1);
    assert.equal(await newcomer({ region: "cdg" }), 2);
    assert.equal(await newcomer({ party: "someoneelses", region: "cdg" }), 2);
    const friend = () => newcomer({ party, region: "syd" });
    assert.deepEqual([await friend(), await friend(), await friend()], [1, 1, 2]);
  });

  test("friends who ask at the same moment meet", async (backend) => {
    const regions = ["cdg", "syd", "gru", "nrt"];
    const { play } = await scene(backend, ...regions.map((region) => ({ region })));
    const friends = await Promise.all(regions.map(backend.guest));
    const ports = await Promise.all(
      friends.map((friend, at) => play(friend, { party, region: regions[at] })),
    );
    assert.deepEqual([new Set(ports).size, typeof ports[0]], [1, "number"]);
  });

  test("a party moves off a draining arena together", async (backend) => {
    const { play, report } = await scene(
      backend,
      { region: "cdg" },
      { region: "iad" },
      { region: "syd" },
    );
    const [ann, bob] = [await backend.guest(), await backend.guest()];
    for (const friend of [ann, bob]) assert.equal(await play(friend, { party, region: "cdg" }), 1);
    await report(1, { admitting: false, draining: true });
    assert.equal(await play(ann, { party, region: "iad" }), 2);
    assert.equal(await play(bob, { party, region: "syd" }), 2);
  });

  test("a seat and a party last as long as there are signs of play", async (backend) => {
    const { arenas, play, newcomer, report, age } = await scene(
      backend,
      { region: "cdg" },
      { region: "syd" },
    );
    const [checkpointed, finished, gone] = await Promise.all([1, 2, 3].map(backend.guest));
    for (const player of [checkpointed, finished, gone]) {
      await play(player, { region: "cdg", party: player.id.slice(-12) });
    }
    const records = [runRecord(checkpointed.id, 1, { final: false }), runRecord(finished.id, 2)];
    await age("7 minutes");
    await report(1, {}, { batch: { boot: arenas[0].boot, records } });
    for (const [player, port] of [[checkpointed, 1], [finished, 1], [gone, 2]]) {
      assert.equal(await newcomer({ region: "syd", party: player.id.slice(-12) }), port);
      assert.equal(await play(player, { region: "syd" }), port);
    }
  });

  test("a player is sent back to their full arena, but not twice in a row", async (backend) => {
    const { play, report } = await scene(backend, { players: 9 }, {});
    const player = await backend.guest();
    assert.equal(await play(player), 1);
    await report(1, { players: 10, admitting: false });
    assert.deepEqual([await play(player), await play(player)], [1, 2]);
  });

  for (const [how, load] of [["full", { players: 10 }], ["struggling", { admitting: false }]]) {
    test(`a player who says they are seated stays in a ${how} arena, however often they ask`, async (backend) => {
      const { play, report } = await scene(backend, { players: 5 }, {});
      const player = await backend.guest(), seated = { party, seated: true };
      assert.equal(await play(player), 1);
      await report(1, load);
      for (let i = 0; i < 3; i++) assert.equal(await play(player, seated), 1);
      assert.deepEqual((await report(1)).evictions, []);
      assert.equal(await play(player, { party }), 2);
      assert.equal(await play(await backend.guest(), { seated: true }), 2);
    });

    test(`so does one whose run a ${how} arena is checkpointing, until it ends`, async (backend) => {
      const { arenas: [{ boot }], play, report } = await scene(backend, { players: 5 }, {});
      const player = await backend.guest();
      const batch = (sequence, final) => ({
        batch: { boot, records: [runRecord(player.id, sequence, { run: 7, final })] },
      });
      assert.equal(await play(player), 1);
      await report(1, load, batch(1, false));
      for (let i = 0; i < 3; i++) assert.equal(await play(player, { party }), 1);
      assert.deepEqual((await report(1, {}, batch(2, true))).evictions, []);
      assert.equal(await play(player, { party }), 2);
    });
  }

  test("a struggling arena keeps a player who invites friends, and takes nobody new", async (backend) => {
    const { play, newcomer, report } = await scene(backend, { players: 5 }, {});
    const host = await backend.guest();
    assert.equal(await play(host), 1);
    await report(1, { admitting: false });
    for (const code of ["anearlierone", party]) assert.equal(await play(host, { party: code }), 1);
    assert.deepEqual((await report(1)).evictions, []);
    assert.deepEqual([await newcomer(), await newcomer({ party })], [2, 2]);
    await report(2, { admitting: false });
    assert.equal(await newcomer(), "arenas_full");
  });

  test("a player whom a struggling arena turned away goes elsewhere next", async (backend) => {
    const { play, report } = await scene(backend, { players: 5 }, {});
    const player = await backend.guest();
    await play(player);
    await report(1, { admitting: false });
    assert.deepEqual([await play(player), await play(player)], [1, 2]);
  });

  test("nobody is sent back to an arena that is full and draining", async (backend) => {
    const { play, report } = await scene(backend, {});
    const player = await backend.guest();
    await play(player);
    await report(1, { players: 10, admitting: false, draining: true });
    assert.equal(await play(player), "no_arena");
  });

  test("a newer seat evicts the older, in that arena's replies alone", async (backend) => {
    const { play, newcomer, report } = await scene(backend, { players: 5 }, { region: "syd" }, {});
    const player = await backend.guest();
    await play(player);
    const older = ticketOf(await backend.play(player));
    assert.deepEqual((await report(1)).evictions, []);
    await newcomer({ party, region: "syd" });
    const newer = ticketOf(await backend.play(player, { mode: "grow", party }));

    const [lost, { evictions }] = [await report(1), await report(1)];
    assert.deepEqual([evictions.length, lost.evictions], [1, evictions]);
    const [{ player: id, issue }] = evictions;
    assert.ok(id === player.id && older.issue < issue && issue <= newer.issue);
    const heard = { evictionsHeard: [issue] };
    for (const other of [2, 3]) assert.deepEqual((await report(other, {}, heard)).evictions, []);
    assert.deepEqual((await report(1)).evictions, evictions);
    assert.deepEqual((await report(1, {}, heard)).evictions, []);
  });

  test("a refusal evicts nobody, and an account's ticket evicts its guest", async (backend) => {
    const { play, report } = await scene(backend, {});
    const [guest, account] = [await backend.guest(), await backend.guest()];
    await play(guest);
    await fold(backend, guest, account);
    await report(1, { players: 10 });
    assert.equal(await play(account), "arenas_full");
    assert.deepEqual((await report(1, { players: 1 })).evictions, []);
    await play(account);
    assert.deepEqual((await report(1)).evictions.map(({ player }) => player), [guest.id]);
  });

  test("many evictions come in pages", async (backend) => {
    const { arenas, report } = await scene(backend, {});
    await backend.sql(
      `insert into evictions select $1, n, gen_random_uuid()
      from generate_series(1, ${EVICTIONS_MAX + 1}) as n`,
      [arenas[0].boot],
    );
    const evictionsHeard = (await report(1)).evictions.map(({ issue }) => issue);
    const { evictions } = await report(1, {}, { evictionsHeard });
    assert.deepEqual([evictionsHeard.length, evictions.length], [EVICTIONS_MAX, 1]);
  });

  test("an idle arena is live through its pause and two retries, and no longer", async (backend) => {
    const { newcomer } = await scene(backend, {});
    for (const [lateMs, expected] of [[4000, 1], [8000, "no_arena"]]) {
      await backend.sql(
        `update arenas set reported_at = now() - interval '${IDLE_INTERVAL_MS + lateMs} ms'`,
      );
      assert.equal(await newcomer(), expected);
    }
  });

  test("an idle arena that a ticket does not wake becomes the last choice", async (backend) => {
    const { play, newcomer, report, age } = await scene(
      backend,
      { region: "cdg" },
      { region: "syd", seatsMax: 1 },
    );
    const player = await backend.guest(), near = { region: "cdg" };
    await backend.sql("update arenas set reported_at = now() - interval '10 seconds'");
    for (let tries = 0; tries < 2; tries++) {
      assert.equal(await play(player, near), 1);
      await age("4 seconds");
    }
    assert.equal(await newcomer(near), 2);
    assert.equal(await play(player, near), 1);
    await report(2, { seatsMax: 10 });
    await report(1);
    assert.equal(await newcomer(near), 1);
  });
}
