// What a decision is, and what it does to a row's place in a view.
import type {
  DecisionRequest,
  NameRow,
  QueueView,
  Reason,
} from "../../../protocol/http/moderation.ts";

type WithoutRows<Request> = Request extends unknown ? Omit<Request, "rows"> : never;

/** A decision, apart from the names that it is about. */
export type Verdict = WithoutRows<DecisionRequest>;

/** A name as the moderator saw it. A strike also says which run, or null for all. */
export type Target = Pick<NameRow, "id" | "version" | "nickname"> & { run?: number | null };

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
