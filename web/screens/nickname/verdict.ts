import type { NicknameCheck } from "../../../protocol/http/identity.ts";
import { explain, t } from "../../text/messages.ts";

/** What the player is told about a name. */
export interface Verdict {
  kind: "free" | "yours" | "held" | "taken" | "refused";
  detail: string;
  suggestions: string[];
}

export function verdictOf(check: NicknameCheck): Verdict {
  if (check.result === "refused") {
    return { kind: "refused", detail: explain("api", check.reason), suggestions: [] };
  }
  if (check.result === "taken") {
    return { kind: "taken", detail: t("api.nickname_taken"), suggestions: check.suggestions };
  }
  const kind = check.status === "held" ? "held" : check.result;
  return { kind, detail: t(`nickname.${kind}.detail`), suggestions: [] };
}

/** Explains the limit on renames, if it holds at `nowMs`. */
export function renameWait(
  nextRenameAt: string | null | undefined,
  nowMs: number,
): string | undefined {
  const waitMs = nextRenameAt ? Date.parse(nextRenameAt) - nowMs : 0;
  if (waitMs > 0) return explain("api", "renames_spent", waitMs / 1000);
}
