// The reporter's dealings with the real API are in testing/reporter_suite.ts.
import { until } from "../../tools/testing/until.ts";
import { Reporter } from "./reporter.ts";
import { tempDir } from "./testing/temp_dir.ts";

Deno.test("a private room's opening, lock and closing do not wait for the next regular report", async () => {
  using dir = tempDir();
  const load = { players: 0, seatsMax: 10, admitting: true, rooms: [] };
  let told;
  await using api = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      told = JSON.stringify((await request.json()).arena.rooms);
      return Response.json({ acknowledged: 0, rejected: [], changes: [], cursor: 0 });
    },
  );
  const reporter = await Reporter.open({
    apiUrl: `http://127.0.0.1:${api.addr.port}`,
    secret: "secret",
    home: { dir: dir.path, id: crypto.randomUUID() },
    boot: crypto.randomUUID(),
    url: "ws://127.0.0.1:9001/",
    modes: ["grow"],
    load: () => load,
    intervalMs: 3_600_000,
  });
  const room = { code: "23456789", players: 0, locked: false };
  for (const rooms of [[], [room], [{ ...room, locked: true }], []]) {
    load.rooms = rooms;
    await until(() => told === JSON.stringify(rooms));
  }
  await reporter.close(AbortSignal.timeout(2000));
});
