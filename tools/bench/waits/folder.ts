import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPgliteConnection } from "@supabase/lite/pglite";
import { loadSecrets } from "../../start/secrets.ts";
import { launch } from "../../start/testing/launch.ts";
import { FakeArena } from "../api/fake_arena.ts";
import { fillLists, fillQueue, populate } from "../api/populate.ts";
import type { Call } from "../api/service.ts";

const RUNS_PER_PLAYER = { grow: 4, merge: 1 };

export function emptyFolder(): Promise<{ path: string } & AsyncDisposable> {
  return mkdtempDisposable(join(tmpdir(), "coil-waits-"));
}

/** Gives a data folder this many players, each with runs and with a name that waits for review. */
export async function fillFolder(dataDir: string, count: number): Promise<void> {
  await (await launch({ dataDir })).stop();
  const connection = await createPgliteConnection({ url: join(dataDir, "database") });
  const players = await populate(connection.driver, count);
  await fillQueue(connection.driver);
  await fillLists(connection.driver, count);
  await connection.close();

  await using coil = await launch({ dataDir });
  const service = {
    reportSecret: loadSecrets(dataDir).COIL_REPORT_SECRET,
    async call({ route, token, body }: Call) {
      const [method, path] = route.split(" ");
      const response = await fetch(`${coil.url}/functions/v1/api${path}`, {
        method,
        headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
      return { status: response.status, text: await response.text() };
    },
  };
  for (const mode of ["grow", "merge"] as const) {
    const arena = new FakeArena(service, mode, players);
    arena.draining = true;
    await arena.reportResults(RUNS_PER_PLAYER[mode] * count);
  }
}
