// The start command, until it says that Coil is running.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { buildClient } from "../../build.ts";
import { launch } from "../../start/testing/launch.ts";
import { emptyFolder, fillFolder } from "./folder.ts";
import type { Timings } from "./timings.ts";

export async function timeStart(timings: Timings): Promise<void> {
  const start = async (name: string, options: Parameters<typeof launch>[0]): Promise<void> => {
    const coil = await timings.time(name, () => launch(options));
    await timings.time("stop", coil.stop);
  };
  await using folder = await emptyFolder();
  // As in a fresh checkout, the client has yet to be built.
  await rm(join(await buildClient(), ".stamp"));
  await start("firstStart", { dataDir: folder.path });
  await start("laterStart", { dataDir: folder.path });
  await start("newFolderStart", {});
  await start("demoStart", { args: ["--demo"] });
}

export async function timeFilledStart(
  timings: Timings,
  players: number,
  times: number,
): Promise<void> {
  await using folder = await emptyFolder();
  await fillFolder(folder.path, players);
  const start = () => launch({ dataDir: folder.path });
  for (let i = 0; i < times; i++) {
    const killed = await timings.time("filledStart", start);
    Deno.kill(killed.pid, "SIGKILL");
    await killed.ended;
    await (await timings.time("filledStartAfterKill", start)).stop();
  }
}
