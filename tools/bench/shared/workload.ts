// The standard workload, which every benchmark of the arena shares.
import { roomKinds } from "../../../arena/modes/list.ts";
import { ROOM_SEATS } from "../../../arena/modes/merge/rules.ts";
import { GROW_PHYSIQUE } from "../../../protocol/modes/grow/physique.ts";
import { MERGE_PHYSIQUE } from "../../../protocol/modes/merge/chain.ts";
import { MergeMirror } from "../../../protocol/modes/merge/mirror.ts";
import type { ModeMirror } from "../../../protocol/mirror.ts";
import { type Decodable, MirrorDecoder } from "./crowd/decoder.ts";

/** Blind clients die young, so the workload's lengths come from how they start. */
export const START_LENGTHS_M: number[] = [...Array(194).fill(5.5), 10, 10, 20, 20, 40, 100];

/** In a small arena much of a view lies beyond the wall, so it is packed closer to fill it. */
export function areaPerSnakeM2(players: number): number {
  return Math.max(20, Math.round(126 * (1 - 6 / Math.sqrt(players))));
}

/** By mode: the score from which an arena takes checkpoints of a live run. */
export const CHECKPOINT_SCORE_MIN: Record<string, number> = Object.fromEntries(
  roomKinds({ seatsMax: 1 }).map(({ mode, checkpointScore }) => [mode, checkpointScore]),
);

export interface Workload extends Decodable {
  modeMirror?: () => ModeMirror;
  /** The arena's settings. */
  env(players: number): Record<string, string>;
  /** Whether the measured averages are as heavy as the standard asks. */
  isStandard(figures: Record<string, number>): boolean;
}

/** The modes that the benchmarks have a scripted crowd for. */
export type LoadMode = "grow" | "merge";

export const WORKLOADS: Record<LoadMode, Workload> = {
  grow: {
    decoder: (welcome, findings) => new MirrorDecoder(welcome, findings, GROW_PHYSIQUE),
    env: (players) => ({
      COIL_START_LENGTHS_M: START_LENGTHS_M.join(),
      COIL_AREA_PER_SNAKE_M2: `${areaPerSnakeM2(players)}`,
    }),
    isStandard: (f) => f.in_view >= 15 && f.mean_length_m >= 10 && f.snakes_over_100_m > 0,
  },
  // Full rooms at the default settings. Grow's room stands open beside them, as it always does.
  merge: {
    decoder: (welcome, findings) =>
      new MirrorDecoder(welcome, findings, MERGE_PHYSIQUE, new MergeMirror()),
    modeMirror: () => new MergeMirror(),
    env: () => ({}),
    isStandard: ({ joined, rooms }) => rooms - 1 === Math.ceil(joined / ROOM_SEATS),
  },
};
