import type { NameRow } from "../../../protocol/http/moderation.ts";
import { MODES } from "../../../protocol/modes/list.ts";
import { t, text } from "../text/messages.ts";

export type Run = NameRow["player"]["boardRuns"][number];

export function describeRun({ mode, score, kills, durationMs }: Run): string {
  return t("run", {
    mode: MODES[mode].title,
    score,
    kills: t("run.kills", { count: kills }),
    ...text.clock(durationMs),
  });
}

export function standingRuns(row: NameRow): Run[] {
  return row.player.boardRuns.filter(({ struck }) => !struck);
}
