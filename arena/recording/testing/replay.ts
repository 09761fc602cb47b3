import { Mirror } from "../../../protocol/mirror.ts";
import { readRecording } from "../../../protocol/recording/read.ts";
import { mirrorOfMode } from "../../testing/table.ts";

/**
 * Plays a recording as a page does, from the start of part `from` to its end. `each(mirror, mode)`
 * is called after every snapshot.
 */
export function replay(bytes, { from = 0, each = () => {} } = {}) {
  const { header, frames } = readRecording(bytes), events = [];
  const mode = mirrorOfMode(header.mode), mirror = new Mirror(header.id, mode);
  for (let part = from; part < frames.length; part++) {
    const skipped = part > from && header.parts[part].seamless ? 1 : 0;
    for (const { snapshot } of frames[part].slice(skipped)) {
      events.push(...mirror.apply(snapshot));
      each(mirror, mode);
    }
  }
  return { header, mirror, heard: (kind) => events.filter((event) => event.kind === kind) };
}
