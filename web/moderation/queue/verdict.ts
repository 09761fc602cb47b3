// What belongs in a view, and what a decision does to a row's place there.
import type {
  Cause,
  NameRow,
  QueueQuery,
  QueueView,
  Reason,
} from "../../../protocol/http/moderation.ts";
import type { Verdict } from "../act.ts";

export const CAUSES: Cause[] = ["held", "reported", "board", "new"];

/** In the order of their keys, from 1. */
export const NAME_REASONS: Reason[] = [
  "offensive",
  "hateful",
  "sexual",
  "harassment",
  "impersonation",
  "personal_data",
  "spam",
  "other",
];

/** Whether the view's names are dealt out among the moderators, rather than listed for all. */
export function isDealt<Filter extends Pick<QueueQuery, "view" | "search">>(
  filter: Filter,
): filter is Filter & { view: "queue" | Cause } {
  return !filter.search && ["queue", ...CAUSES].includes(filter.view);
}

export function belongs(row: NameRow, view: QueueView): boolean {
  switch (view) {
    case "all":
    case "leaders":
      return true;
    case "queue":
      return row.cause !== null;
    case "approved":
      return row.approved;
    case "rejected":
      return row.status === "rejected";
    case "banned":
      return row.player.ban !== null;
    default:
      return row.cause === view;
  }
}

export function judgesName(verdict: Verdict): boolean {
  if (verdict.action === "ban") return verdict.rejectName !== false;
  return verdict.action === "approve" || verdict.action === "reject";
}

/** Whether a row can be taken out of the view before the API has answered. */
export function removes(verdict: Verdict, view: QueueView): boolean {
  switch (view) {
    case "all":
    case "leaders":
      return false;
    case "approved":
      return judgesName(verdict) && verdict.action !== "approve";
    case "rejected":
      return verdict.action === "approve";
    case "banned":
      return verdict.action === "unban";
    default:
      return judgesName(verdict);
  }
}
