// A row's badges.
import type { ComponentChildren, JSX } from "preact";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { Badge } from "../parts/badge.tsx";
import { Name } from "../parts/name.tsx";
import { t, text } from "../text/messages.ts";

/** Why the name is in the queue, or what was decided about it. */
export function Why({ row, colleague }: { row: NameRow; colleague?: string | null }): JSX.Element {
  const { status, cause, reporters, rank, reason, approved } = row;
  return (
    <div class="badges">
      {status === "held" && <Badge tone="caution">{describeDoubt(row)}</Badge>}
      {status === "rejected" && (
        <Badge tone="danger">
          {reason ? t("why.rejected", { reason: t(`reason.${reason}`) }) : t("status.rejected")}
        </Badge>
      )}
      {reporters > 0 && <Reports row={row} />}
      {rank !== null && <Badge tone="notable">{t("why.board", { rank })}</Badge>}
      {cause === "new" && <Badge tone="plain">{t("view.new")}</Badge>}
      {approved && <Badge tone="good">{t("view.approved")}</Badge>}
      {status === "live" && !cause && !approved && (
        <Badge tone="plain">{t(row.generated ? "why.generated" : "why.unseen")}</Badge>
      )}
      {colleague && <Badge tone="plain">{t("why.dealt", { who: colleague })}</Badge>}
    </div>
  );
}

function describeDoubt({ doubt, matched }: NameRow): ComponentChildren {
  // A name that was held for its likeness to another has no match once that player is deleted.
  const mayLackMatch = doubt === "history" || doubt === "lookalike" || doubt === "rejected";
  if (!doubt || !matched && !mayLackMatch) return t("status.held");
  return text.parts(`doubt.${doubt}`, { word: <Name of={matched} /> });
}

/** How many reported the name, and how many of them carry weight because they play. */
function Reports({ row: { reporters, playingReporters } }: { row: NameRow }): JSX.Element {
  const weight = playingReporters === 0 ? "none" : playingReporters < reporters ? "some" : "all";
  return (
    <Badge tone={weight === "none" ? "plain" : "danger"}>
      {t(`why.reported_${weight}`, { count: reporters, playing: playingReporters })}
    </Badge>
  );
}

/** The badges that follow the main one. */
export function Signs({ row }: { row: NameRow }): JSX.Element {
  const { scripts, characters, invisible, similar, player } = row;
  const mixed = characters.some(({ odd }) => odd), scriptNames = scripts.join(" + ");
  const rejectedAlike = similar.filter(({ status }) => status === "rejected").length;
  return (
    <div class="badges">
      {mixed ? <Badge tone="caution">{scriptNames}</Badge> : <small>{scriptNames}</small>}
      {invisible.length > 0 && (
        <Badge tone="caution">{t("sign.invisible", { count: invisible.length })}</Badge>
      )}
      {rejectedAlike > 0
        ? <Badge tone="danger">{t("sign.like_rejected", { count: rejectedAlike })}</Badge>
        : similar.length > 0 && (
          <Badge tone="plain">{t("sign.similar", { count: similar.length })}</Badge>
        )}
      {player.rejections > 0 && (
        <Badge tone="danger">{t("sign.rejections", { count: player.rejections })}</Badge>
      )}
      {player.ban && <Badge tone="danger">{t("view.banned")}</Badge>}
      {!row.current && !row.generated && <Badge tone="plain">{t("sign.former")}</Badge>}
    </div>
  );
}
