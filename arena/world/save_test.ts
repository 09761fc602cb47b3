import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { AWAY, SHIELDED } from "../../protocol/wire/snapshot.ts";
import { Grow } from "../modes/grow/grow.ts";
import { tempDir } from "../report/testing/temp_dir.ts";
import { CROWDED, hashOf, open, play, playOn } from "../testing/history.ts";
import { wallFor } from "./breathing.ts";
import { openGame, saveGame } from "./save.ts";
import { living, posesOf } from "./testing/scene.ts";

/** Pin these again after a change to a mode's rules, or to what its game saves. */
const HASHES = {
  grow: "c20c57c75108bf9a4654e1a6a4331ec3086b2db4",
  merge: "c66f47f3527697150a1add68962bf85549d4aac7",
};

for (const mode of MODE_NAMES) {
  Deno.test(`${mode}, saved in mid-run and loaded in another process, reaches its pinned hash`, async () => {
    using dir = tempDir();
    const savePath = `${dir.path}/save`, logPath = `${dir.path}/log.json`;
    const { game, log } = play(mode, 1, 900, (game, tick) => {
      if (tick === 300) Deno.writeFileSync(savePath, serialize(saveGame(game)));
    });
    await Deno.writeTextFile(logPath, JSON.stringify(log.slice(301)));
    const program = fileURLToPath(import.meta.resolve("../testing/history.ts"));
    const { stdout } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "--allow-read", program, mode, savePath, logPath],
      stderr: "inherit",
    }).output();
    assert.equal(new TextDecoder().decode(stdout).trim(), hashOf(game));
    assert.equal(hashOf(game), HASHES[mode]);
  });

  Deno.test(`${mode} goes on the same from a save at any tick`, () => {
    const SPAN_TICKS = 60, met = new Set();
    for (const seed of [2, 3]) {
      const saves = new Map(), hashes = new Map();
      const { log } = play(mode, seed, 800, (game, tick) => {
        if (saves.has(tick - SPAN_TICKS)) hashes.set(tick - SPAN_TICKS, hashOf(game));
        if (tick % 23 !== seed) return;
        saves.set(tick, saveGame(game));
        const { endedCount, leaveTick, marks, parties } = game.world;
        const present = {
          death: endedCount > 0,
          shield: marks.some((mark) => mark & SHIELDED),
          away: marks.some((mark) => mark & AWAY),
          party: parties.count > 0,
          lingering: leaveTick.some((at) => at > tick && at < Infinity),
          results: !game.round || game.round.phase === "results",
        };
        for (const what in present) if (present[what]) met.add(what);
      });
      for (const [tick, hash] of hashes) {
        const game = playOn(open(mode, 0, saves.get(tick)), log.slice(tick + 1, tick + SPAN_TICKS));
        for (const command of log[tick + SPAN_TICKS]) game.world.send(command);
        assert.equal(hashOf(game), hash, `seed ${seed}, saved at tick ${tick}`);
      }
    }
    assert.equal(met.size, 6, `it met only ${[...met]}`);
  });

  Deno.test(`${mode} loads under other settings, keeps every snake, and takes the settings up`, () => {
    const { game } = play(mode, 4, 300), saved = saveGame(game);
    const bodies = (world) => living(world).map((id) => [id, world.score[id], posesOf(world, id)]);
    for (
      const settings of [
        { seatsMax: 1, bots: 0, areaPerSnakeM2: 20, roundSeconds: 10 },
        { seatsMax: 1, bots: 0, areaPerSnakeM2: 2000, roundSeconds: 10 },
        { seatsMax: 2000, bots: 90, areaPerSnakeM2: 2000, roundSeconds: 100 },
      ]
    ) {
      const loaded = open(mode, 0, saved, settings), { bots, round, world } = loaded;
      assert.deepEqual(bodies(world), bodies(game.world));
      for (const id of living(world)) {
        for (const { x, y } of posesOf(world, id)) assert.ok(world.bodies.anyNear(x, y, 0, -1));
      }
      assert.equal(round?.untilTick, game.round?.untilTick);
      loaded.step();
      assert.ok(world.wall.radiusMm <= world.wallMaxMm);
      playOn(loaded, Array(500).fill([]));
      assert.ok(settings.bots ? world.held === settings.bots : bots.all.length === 0);
      assert.equal(world.wall.targetMm, wallFor(world.held, settings.areaPerSnakeM2));
      if (round) assert.equal(round.untilTick - round.sinceTick, settings.roundSeconds * 30);
    }
  });
}

const SETTINGS = { ...CROWDED, capacity: 40, seed: 1 };

/** Grow as someone might change it later. */
function growWith(fields) {
  return class extends Grow {
    constructor(settings) {
      super(settings);
      Object.assign(this.growth, fields());
    }
  };
}

Deno.test("a field that is added later is saved without being asked for", () => {
  const Later = growWith(() => ({ luck: new Int32Array(4), notes: new Map() }));
  const game = openGame(Later, SETTINGS);
  game.growth.luck.set([1, 7, 7, 7]);
  game.growth.notes.set("ann", [{ tick: 3 }]);
  const { luck, notes } = openGame(Later, SETTINGS, saveGame(game)).growth;
  assert.deepEqual([luck, notes], [game.growth.luck, game.growth.notes]);
});

Deno.test("a field that cannot be saved is an error, and is named", () => {
  for (const odd of [new Set(), () => {}, [new (class Pet {})()]]) {
    const game = openGame(growWith(() => ({ odd })), SETTINGS);
    assert.throws(() => saveGame(game), /Cannot save the (Set|Function|Pet) in game.growth.odd/);
  }
});

Deno.test("a save that does not fit the code is refused, and the field is named", () => {
  const refusal = (Saving, Loading, message) => {
    const saved = saveGame(openGame(Saving, SETTINGS));
    assert.throws(() => openGame(Loading, SETTINGS, saved), {
      message: `Cannot load game.growth.${message}`,
    });
  };
  const Lucky = growWith(() => ({ luck: 0 }));
  refusal(Grow, Lucky, "luck: the save has nothing, and this code has Number");
  refusal(Lucky, Grow, "luck: the save has Number, and this code has nothing");
  for (const boostReady of [new Int32Array(40), new Uint8Array(80)]) {
    const code = `${boostReady.constructor.name}(${boostReady.length})`;
    const message = `boostReady: the save has Uint8Array(40), and this code has ${code}`;
    refusal(Grow, growWith(() => ({ boostReady })), message);
  }
});
