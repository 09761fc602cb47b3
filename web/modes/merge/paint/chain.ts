import { blockBackMm, blockRadiusMm, blocksOf } from "../../../../protocol/modes/merge/chain.ts";
import { Eased } from "../../../game/session/eased.ts";

const SLIDE_EASE_MS = 70, GROW_EASE_MS = 50;
/** A block that has merged is shown for this long, sliding under the block that it has made. */
export const SINK_MS = 240;

export interface Link {
  readonly value: number;
  /** Its place, along the body from the head. */
  readonly backMm: Eased;
  readonly radiusMm: Eased;
  /** When a merge made it. */
  readonly poppedMs: number;
}

/** What a change of total has done to a chain. */
export interface Change {
  /** The links that merges have made. */
  made: Link[];
  /** The links that a loss has taken. */
  lost: Link[];
}

/**
 * A snake's blocks as they are shown. Their values are always the arena's, and only their places
 * and sizes take a moment to follow: a swallowed block travels down the body, and merging blocks
 * slide together.
 */
export class Chain {
  /** Largest first. */
  links: Link[];
  /** The blocks that the latest gain has merged, for as long as they show. */
  private merged: Link[] = [];
  private changedMs = -Infinity;

  constructor(public total: number) {
    this.links = blocksOf(total).map((value) =>
      createLink(value, blockBackMm(total, value), blockRadiusMm(value))
    );
  }

  /** The links, and after them the blocks that are still sliding into one. */
  shownAt(nowMs: number): Link[] {
    return nowMs < this.changedMs + SINK_MS ? [...this.links, ...this.merged] : this.links;
  }

  setTotal(total: number, nowMs: number): Change {
    const before = this.links, values = blocksOf(total), gained = total > this.total;
    const gone = before.filter(({ value }) => !values.includes(value)), made: Link[] = [];
    const mergedInto = ({ value }: Link): number => values.findLast((one) => one > value)!;
    this.links = values.map((value) => {
      const kept = before.find((link) => link.value === value);
      if (kept) return kept;
      const from = gained ? gone.find((link) => mergedInto(link) === value) : undefined;
      // What is new and has merged with nothing comes in by the mouth.
      if (!from) return createLink(value, 0, blockRadiusMm(value));
      made.push(createLink(value, from.backMm.at(nowMs), from.radiusMm.at(nowMs), nowMs));
      return made.at(-1)!;
    });
    this.merged = gained ? gone : [];
    for (const { value, backMm, radiusMm } of this.links) {
      backMm.glide(blockBackMm(total, value), nowMs);
      radiusMm.glide(blockRadiusMm(value), nowMs);
    }
    for (const link of this.merged) link.backMm.glide(blockBackMm(total, mergedInto(link)), nowMs);
    // The head is where the snake is, even when it was a tail block a moment ago.
    this.links[0].backMm.jump(0);
    this.total = total;
    this.changedMs = nowMs;
    return { made, lost: gained ? [] : gone };
  }
}

function createLink(value: number, backMm: number, radiusMm: number, poppedMs = -Infinity): Link {
  return {
    value,
    backMm: new Eased(SLIDE_EASE_MS, backMm),
    radiusMm: new Eased(GROW_EASE_MS, radiusMm),
    poppedMs,
  };
}
