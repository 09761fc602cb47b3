// Records that cannot be kept: one that the API refuses, and those that find the outbox full.
import { join } from "node:path";
import { Player } from "../shared/crowd/player.ts";
import { until } from "../until.ts";
import type { Scenario } from "./testbed.ts";

/** Room for three records for each guest. */
const OUTBOX_BYTES_PER_PLAYER = 600;
const UNSTORABLE_PLAYER = "not-a-player-id";

export const refusedRecord: Scenario = async (stage) => {
  const arena = await stage.startArena();
  await stage.seatGuests();
  const misfit = new Player(stage.crowd, "grow");
  await until(
    "a seat for the misfit",
    async () => !await misfit.join(await arena.admit({ player: UNSTORABLE_PLAYER })),
  );
  const told = () => misfit.diary.runs.filter(({ saved }) => saved !== undefined);
  await until("the misfit to hear of a run", () => told().length > 0);
  await stage.untilNextSave();
  await stage.finish(arena);

  stage.check(!told().some(({ saved }) => saved), "A refused run was told as saved");
  stage.check(!stage.runs.some(({ saved }) => saved === false), "A sound run was told as lost");
  const lines = (await Deno.readTextFile(join(stage.outboxDir(), "set-aside.jsonl"))).trim()
    .split("\n");
  stage.check(lines.every((line) => line.includes(UNSTORABLE_PLAYER)), "A sound run was set aside");
  stage.figures.records_set_aside = lines.length;
};

export const fullOutbox: Scenario = async (stage) => {
  const { guests, size } = stage;
  const arena = await stage.startArena({
    COIL_OUTBOX_BYTES_MAX: `${OUTBOX_BYTES_PER_PLAYER * size.players}`,
  });
  const allHear = (recording: boolean) =>
    guests.every(({ mirror }) => mirror!.recording === recording);
  await stage.seatGuests();
  await stage.backend.during("api_down", async () => {
    await until("everyone to hear that runs are not recorded", () => allHear(false));
    await until("a run to be told as lost", () => stage.runs.some(({ saved }) => saved === false));
  });
  await until("everyone to hear that runs are recorded again", () => allHear(true));
  await stage.untilNextSave();
  stage.figures.runs_lost = (await stage.finish(arena)).forfeited;
};
