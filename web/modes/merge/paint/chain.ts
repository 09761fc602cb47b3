import { blocksOf } from "../../../../protocol/modes/merge/chain.ts";
import { Eased } from "../../../game/session/eased.ts";

const SLIDE_EASE_MS = 45;
/** A swallowed block has this long to reach its place before it merges. */
const SWALLOW_MS = 170;
/** The first merge of a cascade takes this long. Each next is quicker, down to the least. */
const MERGE_MS = 150, MERGE_MS_MIN = 80, QUICKENING = 0.85;
/** A link that has doubled swells for this long. */
export const POP_MS = 320;
/** A longer chain skips its merges, which would leave it too far behind its total. */
export const LINKS_MAX = 48;

export interface Link {
  value: number;
  /** Its place, in blocks behind the head. */
  readonly slot: Eased;
  /** When it last doubled. */
  poppedMs: number;
  /** Set while it slides into the equal link ahead of it. */
  merging: boolean;
}

/**
 * A snake's blocks as they are shown. The arena merges at once; here a gain joins the chain as
 * blocks of its own, and equal neighbours slide together, one pair after another.
 */
export class Chain {
  /** Largest first. Their values always add up to `total`. */
  links: Link[];
  /** Called for each link as it doubles. */
  onPop?: (link: Link) => void;
  /** When the merge under way ends, or the next may begin. Infinity at rest. */
  private dueMs = Infinity;
  private mergeMs = MERGE_MS;

  constructor(public total: number) {
    this.links = blocksOf(total).map(createLink);
  }

  /** Heads for a new total. A loss shows at once, and returns the links that have gone. */
  setTotal(total: number, nowMs: number): Link[] {
    const gained = blocksOf(total - this.total);
    this.total = total;
    if (gained.length === 0 || this.links.length + gained.length > LINKS_MAX) {
      return this.settle(nowMs);
    }
    for (const value of gained) this.insert(createLink(value, 0));
    if (this.dueMs === Infinity) this.dueMs = nowMs + SWALLOW_MS;
    this.arrange(nowMs);
    return [];
  }

  /** Plays the merges that are due. */
  update(nowMs: number): void {
    while (this.dueMs <= nowMs) this.beginMerge(this.dueMs);
  }

  private beginMerge(atMs: number): void {
    this.finishMerge(atMs);
    const rear = this.links.findLast((link, i) => link.value === this.links[i - 1]?.value);
    if (rear) rear.merging = true;
    this.dueMs = rear ? atMs + this.mergeMs : Infinity;
    this.mergeMs = rear ? Math.max(MERGE_MS_MIN, this.mergeMs * QUICKENING) : MERGE_MS;
    this.arrange(atMs);
  }

  private finishMerge(atMs: number): void {
    const rear = this.links.findIndex((link) => link.merging);
    if (rear < 0) return;
    const [link] = this.links.splice(rear - 1, 2);
    link.value *= 2;
    link.poppedMs = atMs;
    this.insert(link);
    this.onPop?.(link);
  }

  /** Puts a link behind its equals, so that it never parts a merging pair. */
  private insert(link: Link): void {
    this.links.splice(this.links.findLastIndex(({ value }) => value >= link.value) + 1, 0, link);
  }

  private settle(nowMs: number): Link[] {
    const spare = this.links;
    this.links = blocksOf(this.total).map((value, slot) => {
      const kept = spare.findIndex((link) => link.value === value);
      if (kept < 0) return { ...createLink(value, slot), poppedMs: nowMs };
      return { ...spare.splice(kept, 1)[0], merging: false };
    });
    this.dueMs = Infinity;
    this.arrange(nowMs);
    return spare;
  }

  private arrange(nowMs: number): void {
    let slot = -1;
    for (const link of this.links) link.slot.glide(link.merging ? slot : ++slot, nowMs);
  }
}

function createLink(value: number, slot: number): Link {
  return { value, slot: new Eased(SLIDE_EASE_MS, slot), poppedMs: -Infinity, merging: false };
}
