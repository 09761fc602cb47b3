import type { JSX } from "preact";
import { CORAL, INK, PAPER } from "../../looks/palette.ts";

const BODY = "M9 50C22 58 50 56 47 42 44 30 15 42 14 27 13 15 28 12 42 15";

export function Emblem(): JSX.Element {
  return (
    <svg viewBox="0 0 60 60" fill="none" stroke={INK} stroke-linecap="round" aria-hidden="true">
      <path d={BODY} stroke-width="13" />
      <path d={BODY} stroke-width="8.5" stroke={CORAL} />
      <path d={BODY} stroke-width="4" stroke={PAPER} stroke-dasharray="0 9" />
      <ellipse cx="45" cy="15" rx="10" ry="8.5" fill={CORAL} stroke-width="2.2" />
      <path d="M44 10h0m0 10h0" stroke-width="11" />
      <path d="M44 10h0m0 10h0" stroke-width="8" stroke={PAPER} />
      <path d="M45.5 10h0m0 10h0" stroke-width="4.5" />
    </svg>
  );
}
