import type { ComponentChildren, JSX } from "preact";
import type { NameStatus } from "../../../protocol/http/moderation.ts";
import { t } from "../text/messages.ts";

export type Tone = "good" | "danger" | "caution" | "notable" | "plain";

export function Badge(
  { tone, children }: { tone: Tone; children: ComponentChildren },
): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

const STATUS_TONES = { live: "good", held: "caution", rejected: "danger" } as const;

export function StatusBadge({ status }: { status: NameStatus }): JSX.Element {
  return <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>;
}
