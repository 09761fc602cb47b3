import type { Receipt } from "../../game/net/receipt.ts";
import { t } from "../../text/messages.ts";

/** Where a stored run stands today, and what is next. */
export function describeStanding({ stored, standing }: Receipt): [where: string, next: string] {
  if (!stored) return [t("menu.leaderboard"), t("standing.open")];
  // The run ended before today's board began, or a moderator has struck it.
  if (!stored.rank || !standing) return [t("standing.off"), t("standing.off.next")];
  const { rank, score, total, above } = standing;
  if (stored.score < score) {
    const count = score - stored.score;
    return [t("standing.still", { rank }), t("standing.short", { count, score })];
  }
  const where = t("standing.rank", { rank });
  if (!above) return [where, total > 1 ? t("standing.top", { total }) : t("standing.alone")];
  const count = above.score - score, values = { count, rank: rank - 1 };
  return [where, t(count > 0 ? "standing.behind" : "standing.level", values)];
}
