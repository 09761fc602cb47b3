import type { JSX } from "preact";
import { t } from "../../text/messages.ts";
import { Token } from "./token.tsx";
import "./legend.css";

/** What the shapes mean. */
export function Legend(): JSX.Element {
  return (
    <span class="legend">
      {(["prey", "solid", "threat"] as const).map((relation) => (
        <span key={relation}>
          <svg viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
            <Token relation={relation} />
          </svg>
          {t(`merge.${relation}`)}
        </span>
      ))}
    </span>
  );
}
