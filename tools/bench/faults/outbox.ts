// Records that cannot be kept: one that the API refuses, and those that find the outbox full.
import { join } from "node:path";
import { Player } from "../shared/crowd/player.ts";
import { until } from "../../testing/until.ts";
import type { Scenario } from "./testbed.ts";

/** Room for three records for each guest. */
const OUTBOX_BYTES_PER_PLAYER = 600;
const UNSTORABLE_PLAYER = "not-a-player-id";

export const refusedRecord: Scenario = async (testbed) => {
  const arena = await testbed.startArena();
  await testbed.seatGuests();
  const stranger = new Player(testbed.crowd, "grow");
  await until(
    async () => !await stranger.join(await arena.admit({ player: UNSTORABLE_PLAYER })),
    "a seat for the player with a bad id",
  );
  const told = () => stranger.runLog.runs.filter(({ saved }) => saved !== undefined);
  await until(() => told().length > 0, "that player to hear of a run");
  await testbed.untilNextSave();
  await testbed.finishWhole(arena);

  testbed.check(!told().some(({ saved }) => saved), "A refused run was told as saved");
  const lines = (await Deno.readTextFile(join(testbed.outboxDir, "set-aside.jsonl"))).trim()
    .split("\n");
  testbed.check(
    lines.every((line) => line.includes(UNSTORABLE_PLAYER)),
    "A sound run was set aside",
  );
  testbed.figures.records_set_aside = lines.length;
};

export const fullOutbox: Scenario = async (testbed) => {
  const { guests, size } = testbed;
  const arena = await testbed.startArena({
    COIL_OUTBOX_BYTES_MAX: `${OUTBOX_BYTES_PER_PLAYER * size.players}`,
  });
  const allHear = (recording: boolean) =>
    guests.every(({ mirror }) => mirror!.recording === recording);
  await testbed.seatGuests();
  await testbed.backend.during("api_down", async () => {
    await until(() => allHear(false), "everyone to hear that runs are not recorded");
    await until(
      () => testbed.runs.some(({ saved }) => saved === false),
      "a run to be told as lost",
    );
  });
  await until(() => allHear(true), "everyone to hear that runs are recorded again");
  await testbed.untilNextSave();
  testbed.figures.runs_lost = (await testbed.finish(arena)).forfeited;
};
