import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leastTotal } from "../../../protocol/modes/merge/chain.ts";
import { banners } from "../../game/hud/banners.ts";
import { MINT } from "../../looks/palette.ts";
import { t } from "../../text/messages.ts";
import { Token } from "./token.tsx";

const TOPIC = "feast";

/** What food is worth, once it has risen. Unless `quiet`, each rise that is seen is announced. */
export function Feast(
  { multiplier, quiet }: { multiplier: number; quiet: boolean },
): JSX.Element | null {
  const known = useRef(multiplier), title = t("merge.feast", { multiplier });
  useLayoutEffect(() => {
    const risen = multiplier > known.current;
    const detail = t("merge.feast.detail", { least: leastTotal(multiplier) });
    known.current = multiplier;
    if (risen && !quiet) {
      banners.show({ topic: TOPIC, title, detail, colour: MINT, cue: "fanfare" });
    }
    return () => banners.withdraw(({ topic }) => topic === TOPIC);
  }, [multiplier]);
  if (multiplier === 1) return null;
  return (
    <span key={multiplier} class="feast" role="img" aria-label={title}>
      <svg viewBox="-1.7 -1.6 3.4 3.2" aria-hidden="true">
        <Token relation="prey" transform="translate(-0.6 0.5)" />
        <Token relation="prey" transform="translate(0.6 -0.5)" />
      </svg>
      {t("merge.feast.short", { multiplier })}
    </span>
  );
}
