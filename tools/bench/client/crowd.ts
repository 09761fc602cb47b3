// A crowd that stays on the player's screen. It is the arena's own world and snapshots with the
// rules left out: snakes pass through each other, since 40 on one screen would soon be 4.
import { MergeStream } from "../../../arena/modes/merge/stream.ts";
import { SNAPSHOT_BYTES_MAX, Snapshots } from "../../../arena/stream/snapshots.ts";
import type { Viewer } from "../../../arena/stream/viewer.ts";
import { Merge } from "../../../arena/modes/merge/merge.ts";
import { MERGE_DEFAULTS } from "../../../arena/modes/merge/rules.ts";
import { Random } from "../../../arena/world/random.ts";
import { Life, World } from "../../../arena/world/world.ts";
import { encodeText, Writer } from "../../../protocol/wire/bytes.ts";
import { HEAT_MAX, packGauges } from "../../../protocol/modes/grow/gauges.ts";
import { GROW_PHYSIQUE, MM_PER_POINT } from "../../../protocol/modes/grow/physique.ts";
import { itemBits, ITEMS, type Slot } from "../../../protocol/economy/items.ts";
import { headOf, START_TOTAL, trailMm } from "../../../protocol/modes/merge/chain.ts";
import { packGauges as packStamina, STAMINA_FULL } from "../../../protocol/modes/merge/gauges.ts";
import { BOOST_GEARS, CRUISE_GEAR, headingOf, TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { writeWelcome } from "../../../protocol/welcome.ts";
import type { Camera } from "../../../web/game/render/camera.ts";

export type Size = "start" | "cap";

const OWN = 0, FRIENDS = [OWN, 5, 6], WALL_MM = 60_000;
/** Grow's crowd. The mean is that of the arena's standard workload, 10 m. */
const LENGTHS_M = [100, 40, 20, 20, 10, 10], USUAL_LENGTH_M = 5.5;
/** The least head that Merge zooms out fully for, and seven blocks behind it. */
const CAP_TOTAL = 2 ** 39 + 254;
/** One snake in this many wears an item in the slot. */
const WORN_EVERY: Record<Slot, number> = { skin: 2, face: 3, shape: 4 };
const END_EVERY_TICKS = TICK_HZ, GONE_TICKS = TICK_HZ / 2, GOAL_TICKS = 4 * TICK_HZ;

export class Crowd {
  private readonly world: World;
  private readonly merge?: Merge;
  private readonly snapshots: Snapshots;
  private readonly viewer: Viewer;
  private readonly random = new Random(1);
  private readonly out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX));
  /** By id: where it is heading, as shares of the screen's half width and half height. */
  private readonly goals: [x: number, y: number][] = [];
  private names = 0;

  /** `others` counts the snakes beside the player's. `screen` is what the player sees. */
  constructor(
    mode: Mode,
    private readonly size: Size,
    others: number,
    private readonly screen: Camera,
  ) {
    const capacity = others + 1;
    if (mode === "merge") {
      const settings = { ...MERGE_DEFAULTS, bots: 0, areaPerSnakeM2: 400, capacity, seed: 1 };
      this.merge = new Merge(settings);
    }
    const world = this.world = this.merge?.world ?? new World(capacity, GROW_PHYSIQUE, WALL_MM, 1);
    for (let id = 0; id < capacity; id++) {
      world.join({ key: `${id}`, nickname: new Uint8Array(), skin: 0, bot: id % 5 === 4 });
      if (FRIENDS.includes(id)) world.befriend(id, "party");
      this.spawn(id);
    }
    world.wall.radiusMm = world.wall.targetMm = WALL_MM;
    world.gauges[OWN] = this.merge
      ? packStamina(STAMINA_FULL, true)
      : packGauges(HEAT_MAX, true, false);
    this.snapshots = new Snapshots(world, this.merge && new MergeStream(this.merge));
    this.viewer = this.snapshots.open(OWN);
    // Long enough for the longest body to be laid.
    while (world.tick < 100 * TICK_HZ) this.step();
    if (this.merge) this.merge.round.untilTick = world.tick + 3600 * TICK_HZ;
  }

  welcome(): Uint8Array {
    this.out.at = 0;
    writeWelcome(this.out, { id: OWN, resume: "bench" });
    return this.out.finish();
  }

  /** Plays two ticks, and returns their snapshot. */
  next(): Uint8Array {
    this.step();
    this.step();
    this.out.at = 0;
    this.snapshots.write(this.out, this.viewer);
    return this.out.finish();
  }

  private step(): void {
    const { world, random } = this, { idLimit, life } = world;
    world.beginTick({ liveRun: () => undefined });
    for (let id = 0; id < idLimit; id++) {
      if (life[id] === Life.alive) this.move(id);
      else if (world.tick >= world.endTick[id] + GONE_TICKS) this.spawn(id);
    }
    const lucky = 1 + random.below(idLimit - 1);
    if (this.merge && world.tick % 3 === 0 && life[lucky] === Life.alive) {
      world.setValue(lucky, world.value[lucky] % 2048 + 2);
    }
    // The long snakes are spared, since they would be slow to come back.
    const victim = 1 + LENGTHS_M.length + random.below(idLimit - 1 - LENGTHS_M.length);
    if (world.tick % END_EVERY_TICKS === 0) world.end(victim, Cause.body, 1, 20);
    this.merge?.food.tend(1);
    this.snapshots.prepare();
  }

  /** The player goes in a wide circle. The others make for places on the screen, some on boost. */
  private move(id: number): void {
    const { world, random, screen } = this, { x, y } = world.bodies, { tick } = world;
    if ((tick + id) % GOAL_TICKS === 0 || !this.goals[id]) {
      this.goals[id] = [random.around(85) / 100, random.around(95) / 100];
    }
    const [across, down] = this.goals[id];
    const heading = id === OWN ? tick >> 2 & 255 : headingOf(
      x[OWN] + across * screen.halfWidthMm - x[id],
      y[OWN] + down * screen.halfHeightMm - y[id],
    );
    world.steer(id, heading, 0);
    const behind = Math.abs(x[id] - x[OWN]) > screen.halfWidthMm ||
      Math.abs(y[id] - y[OWN]) > screen.halfHeightMm;
    const boost = id !== OWN && (behind || (id + (tick >> 6)) % 8 === 0);
    world.move(id, id === OWN ? 0 : CRUISE_GEAR + (boost ? BOOST_GEARS : 0), this.lengthMm(id));
    world.score[id] = this.merge ? world.value[id] % 1e6 : world.bodies.bodyMm[id] / MM_PER_POINT;
  }

  private lengthMm(id: number): number {
    if (this.merge) return trailMm(headOf(this.world.value[id]));
    if (id === OWN) return this.size === "cap" ? BODY_MAX_MM : 2000;
    return 1000 * (LENGTHS_M[id - 1] ?? USUAL_LENGTH_M);
  }

  /** Each spawn is a newcomer, with a name and looks that the client has not drawn before. */
  private spawn(id: number): void {
    const { world, random, screen } = this, { bodies } = world, serial = this.names++;
    let skin = random.below(256);
    for (const [slot, every] of Object.entries(WORN_EVERY)) {
      const items = ITEMS.filter((item) => item.slot === slot);
      if (id % every === 0) skin |= itemBits(items[Math.floor(serial / every) % items.length].id);
    }
    world.restyle(id, encodeText(`${["Otter", "Змійка", "小青蛇"][serial % 3]} ${serial}`), skin);
    const x = bodies.x[OWN] + random.around(screen.halfWidthMm | 0);
    const y = bodies.y[OWN] + random.around(screen.halfHeightMm | 0);
    bodies.push(id, { x, y, heading: random.below(256), gear: CRUISE_GEAR });
    world.life[id] = Life.alive;
    world.bornTick[id] = world.tick;
    if (!this.merge) return;
    const ownTotal = this.size === "cap" ? CAP_TOTAL : START_TOTAL;
    world.setValue(id, id === OWN ? ownTotal : 2 + 2 * random.below(2 << random.below(10)));
  }
}
