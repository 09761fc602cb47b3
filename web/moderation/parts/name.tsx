import type { ComponentChildren, JSX } from "preact";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { t } from "../text/messages.ts";

/** A stored name has a joiner only where its spelling needs one, and there it shapes the letters. */
const UNSEEN = /(?!\p{Join_Control})([\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}])/u;

/** Shows an invisible or direction-changing character as its code point. */
export function Unseen({ codePoint }: { codePoint: string }): JSX.Element {
  return <span class="unseen" dir="ltr">{codePoint}</span>;
}

function revealed(text: string): ComponentChildren {
  return text.split(UNSEEN).map((piece, i) => {
    if (i % 2 === 0) return piece;
    const hex = piece.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    return <Unseen key={i} codePoint={`U+${hex}`} />;
  });
}

/** Text that somebody typed. It cannot reorder nearby text. Null means a deleted player. */
export function Name({ of }: { of: string | null }): JSX.Element {
  if (of === null) return <i>{t("name.deleted")}</i>;
  return <bdi class="name">{revealed(of)}</bdi>;
}

/** One name, or how many there are. */
export function Names({ of }: { of: { nickname: string | null }[] }): JSX.Element {
  return of.length === 1 ? <Name of={of[0].nickname} /> : <b>{t("names", { count: of.length })}</b>;
}

/** A name with its letters of a stray script marked. */
export function MarkedName({ row }: { row: NameRow }): JSX.Element {
  if (!row.characters.some(({ odd }) => odd)) return <Name of={row.nickname} />;
  return (
    <bdi class="name">
      {row.characters.map(({ character, script, odd }, i) =>
        odd ? <mark key={i} title={script}>{revealed(character)}</mark> : revealed(character)
      )}
    </bdi>
  );
}
