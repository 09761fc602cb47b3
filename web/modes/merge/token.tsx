import type { JSX } from "preact";
import { INK } from "../../looks/palette.ts";
import { inksOf, labelOf, OUTLINES, type Relation } from "./paint/look.ts";

/** A block for the screens, one unit in radius, to go in an `svg`. */
export function Token(
  { value, relation, transform }: { value?: number; relation: Relation; transform?: string },
): JSX.Element {
  const { face, rim } = OUTLINES[relation], [colour, ink] = inksOf(value ?? 2);
  return (
    <g transform={transform} stroke={INK} stroke-width="0.16" stroke-linejoin="round">
      {rim && <path d={rim.path} fill={rim.colour} />}
      <path d={face} fill={colour} />
      {value && (
        <text
          transform="scale(0.1)"
          y="4.4"
          fill={ink}
          stroke="none"
          font-size="12"
          text-anchor="middle"
        >
          {labelOf(value)}
        </text>
      )}
    </g>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg viewBox="0 0 60 60" aria-hidden="true">
      <Token value={2} relation="own" transform="translate(12 47) rotate(-14) scale(10.5)" />
      <Token value={8} relation="own" transform="translate(32 42) rotate(10) scale(12)" />
      <Token value={64} relation="own" transform="translate(41 18) rotate(-8) scale(16)" />
    </svg>
  );
}
