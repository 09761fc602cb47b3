// On PostgreSQL, where sessions overlap.
import assert from "node:assert/strict";
import { runRecord, storeRuns } from "./backend.ts";
import { collide } from "./deadlocks_suite.ts";
import { listed } from "./room_client.ts";
import { withRoom } from "./rooms_suite.ts";

const HOLDS = [
  "select from rooms for update",
  "select from room_members for update",
  "select private.lock_tallies()",
];

export function roomRacesSuite(test) {
  for (const first of ["delete", "enter", "make"]) {
    test(`a host's ${first} and a report that changes and prunes rooms never deadlock`, async (backend) => {
      for (const statement of HOLDS) {
        for (const order of ["slice", "toReversed"]) {
          await backend.reset();
          const { arena, host, code, enter, make, open } = await withRoom(backend);
          await storeRuns(backend, host, [{}]);
          await backend.sql(
            "update rooms set heard_at = now() - interval '2 days' where code = $1",
            [
              await open(host),
            ],
          );
          const ofHost = {
            delete: () => backend.call("DELETE /me", host),
            enter: () => enter(host, code),
            make: () => make(host),
          };
          const report = () =>
            backend.report({ ...arena, rooms: [listed(code)] }, {
              boot: arena.boot,
              records: [runRecord(host.id, 1)],
            });
          const answers = await collide(backend, statement, [ofHost[first], report][order]());
          assert.deepEqual(
            answers.map(({ status }) => status),
            [200, 200],
            `${statement}, ${order}`,
          );
        }
      }
    });
  }

  test("a report leaves an old room for later if somebody holds its member", async (backend) => {
    const { arena, host, code, open } = await withRoom(backend), old = await open(host);
    await backend.sql("update rooms set heard_at = now() - interval '2 days' where code = $1", [
      old,
    ]);
    const isKeptByReport = async () => {
      assert.equal((await backend.report({ ...arena, rooms: [listed(code)] })).status, 200);
      return (await backend.sql("select from rooms where code = $1", [old])).length === 1;
    };
    await backend.stack.owner.begin(async (holder) => {
      await holder.unsafe("select from room_members for update");
      assert.equal(await isKeptByReport(), true);
    });
    assert.equal(await isKeptByReport(), false);
  });

  test("a room made as its host is deleted is refused, or outlives them", async (backend) => {
    for (const order of ["slice", "toReversed"]) {
      const { host, make } = await withRoom(backend);
      const actions = [() => make(host), () => backend.call("DELETE /me", host)];
      const answers = await collide(backend, "select from players for update", actions[order]());
      const statuses = answers[order]().map(({ status }) => status);
      assert.deepEqual(statuses, [order === "slice" ? 200 : 401, 200]);
      assert.deepEqual([...await backend.sql("select from room_members")], []);
    }
  });
}
