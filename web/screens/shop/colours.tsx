import type { JSX } from "preact";
import { baseOf, COLOURS, partsOf, STYLE_NAMES, SWATCHES } from "../../looks/free_skins.ts";
import { Portrait } from "../../looks/preview.tsx";
import { t } from "../../text/messages.ts";

/** The shelf of free skins: any pair of colours, in any style. */
export function Colours({ base, pick }: { base: number; pick(base: number): void }): JSX.Element {
  const picked = partsOf(base);
  return (
    <>
      <div class="swatches" role="group" aria-label={t("shop.colours")}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={t(`colour.${colour}`)}
            aria-pressed={colour === picked.colour}
            style={{ "--body": SWATCHES[colour][0], "--marks": SWATCHES[colour][1] }}
            onClick={() => pick(baseOf(colour, picked.style))}
          />
        ))}
      </div>
      <div class="wares styles">
        {STYLE_NAMES.map((style) => (
          <button
            key={style}
            type="button"
            aria-pressed={style === picked.style}
            onClick={() => pick(baseOf(picked.colour, style))}
          >
            <Portrait skin={baseOf(picked.colour, style)} slot="skin" />
            {t(`style.${style}`)}
          </button>
        ))}
      </div>
    </>
  );
}
