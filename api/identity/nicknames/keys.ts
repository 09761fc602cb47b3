// Names that look alike count as the same name. The database stores digests of the keys that are
// made here, and cannot recompute those of deleted players. So a change to any step, or to the
// version of unhomoglyph, must add keys beside the old ones. Looser likenesses, and newer
// confusables, are the database's work: `private.outlines_of` has such names held.
import confusables from "unhomoglyph/data.json" with { type: "json" };
import { SEPARATORS, withoutJoiners } from "./spelling.ts";

const PROTOTYPES = new Map(Object.entries(confusables));

/** The skeleton of Unicode's UTS #39: each character becomes the one that it can be taken for. */
export function skeleton(text: string): string {
  return text.normalize("NFD").replace(/./gu, (one) => PROTOTYPES.get(one) ?? one).normalize("NFD");
}

/** Converting to upper case and back makes ς equal to σ, and ß to ss. */
export function foldCase(text: string): string {
  return text.replace(/./gu, (one) => one.toLowerCase().toUpperCase().toLowerCase());
}

function keyOf(text: string): string {
  // A skeleton can hold capitals, as O for 0, whose small forms have skeletons of their own.
  return skeleton(foldCase(skeleton(foldCase(text))))
    .replace(SEPARATORS, "")
    // A dot above cannot be seen on these.
    .replace(/(?<=[ijl])\u0307+/g, "");
}

/**
 * One or two keys of a tidied name. Names that share any key count as the same. A capital I needs
 * two: `Ian` must match both `ian` and `Lan`, which must not match each other.
 */
export function keysOf(name: string): string[] {
  const bare = withoutJoiners(name);
  return [...new Set([keyOf(bare), keyOf(skeleton(bare))])];
}
