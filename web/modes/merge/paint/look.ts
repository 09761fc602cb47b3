// The colours, labels and outlines of blocks, for the canvas and the screens alike.
import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import { CORAL, INK, PAPER, SUN } from "../../../looks/palette.ts";
import { t } from "../../../text/messages.ts";

/** What a block is to the player: theirs, edible, in the way, or deadly. Each has its own shape. */
export type Relation = "own" | "prey" | "solid" | "threat";

/** A larger head eats a smaller one, and equal heads bounce. */
export function relationOfHead(head: number, ownHead: number): Relation {
  return head > ownHead ? "threat" : head < ownHead ? "prey" : "solid";
}

/** For food and tail blocks, which a head eats when they are no larger than itself. */
export function relationOfBlock(block: number, ownHead: number): Relation {
  return block > ownHead ? "solid" : "prey";
}

/** From a block of 2 upwards, and then round again. */
const INKS: readonly (readonly [face: string, label: string])[] = [
  ["#ffa6c4", INK],
  ["#86e29b", INK],
  ["#74ccff", INK],
  ["#ffa033", INK],
  ["#8447dc", PAPER],
  [SUN, INK],
  ["#2a66dd", PAPER],
  ["#d92b52", PAPER],
  ["#14805a", PAPER],
  ["#b233b8", PAPER],
  ["#2fd6cc", INK],
  ["#443a5c", SUN],
  [CORAL, INK],
];

export function inksOf(value: number): readonly [face: string, label: string] {
  return INKS[(levelOf(value) - 1) % INKS.length];
}

const UNITS = [0, 1, 2, 3, 4] as const;

/** 2, 64, 1K, 4M: each unit is 1,024 of the one before. */
export function labelOf(value: number): string {
  const unit = UNITS[Math.min(UNITS.length - 1, Math.floor(levelOf(value) / 10))];
  return t(`merge.block.${unit}`, { count: value / 1024 ** unit });
}

function square(half: number, corner: number): string {
  const flat = half - corner, arc = `A${corner} ${corner} 0 0 1`;
  return `M${-flat} ${-half}H${flat}${arc} ${half} ${-flat}V${flat}${arc} ${flat} ${half}` +
    `H${-flat}${arc} ${-half} ${flat}V${-flat}${arc} ${-flat} ${-half}Z`;
}

function saw(teeth: number, inner: number, outer: number): string {
  const corners = Array.from({ length: 2 * teeth }, (_, i) => {
    const angle = i * Math.PI / teeth, reach = i % 2 ? outer : inner;
    return `${(reach * Math.cos(angle)).toFixed(3)} ${(reach * Math.sin(angle)).toFixed(3)}`;
  });
  return `M${corners.join("L")}Z`;
}

export interface Outline<Path> {
  face: Path;
  /** What lies under the face and shows around it. */
  rim?: { path: Path; colour: string };
  /** How much room the face has for a label, against one that has no rim. */
  room: number;
}

/** The width of an outline, in block radii. */
export const LINE = 0.11;
/** An outline this far from the middle has its outer edge on the circle that collides. */
const EDGE = 1 - LINE / 2;

/** SVG paths in block radii. Round is edible, a dark square frame is solid, and spikes kill. */
export const OUTLINES: Record<Relation, Outline<string>> = {
  own: { face: square(EDGE, 0.62), room: 1 },
  prey: { face: square(EDGE, EDGE), room: 1 },
  solid: {
    face: square(0.75, 0.06),
    rim: { path: square(0.92, 0.12), colour: "#6b6385" },
    room: 0.88,
  },
  threat: {
    face: square(0.86, 0.86),
    rim: { path: saw(11, EDGE, 1.32), colour: CORAL },
    room: 0.88,
  },
};

/** What shows around the player's own blocks. */
export const HALO = square(1.15, 0.82);
