import type { JSX } from "preact";

/** Inked shapes on a grid of 24, back to front, each with the colour that fills it. */
const PICTURES = {
  leaderboard: {
    silver: "M1.5 12h7v9h-7z",
    bronze: "M15.5 15h7v6h-7z",
    sun: "M8.5 9h7v12h-7zM9 6 8.5 2 10.5 3.5 12 1.5 13.5 3.5 15.5 2 15 6z",
  },
  shop: { coral: "M4 8h16l1 13H3z", none: "M8.5 12V6a3.5 3.5 0 0 1 7 0v6" },
  quests: {
    paper: "m2 5 7-2 6 2 7-2v16l-7 2-6-2-7 2z",
    none: "m14 9 4 4m0-4-4 4M6 15h.1M8 12h.1M11 12h.1",
  },
  profile: {
    mint: "M12 3c6 0 9 5 9 10s-4 8-9 8-9-3-9-8S6 3 12 3z",
    paper: "M8 6a3.5 3.5 0 1 0 .01 0M16 6a3.5 3.5 0 1 0 .01 0",
    none: "M8.5 9.5v.5m7-.5v.5M9 16q3 2.5 6 0",
  },
  settings: {
    ice: "M10 2h4l1 3 3-1 3 4-2 2v4l2 2-3 4-3-1-1 3h-4l-1-3-3 1-3-4 2-2v-4L3 8l3-4 3 1z",
    paper: "M12 9a3 3 0 1 0 .01 0",
  },
  pencil: { sun: "m4 20 1-5L16 4l4 4L9 19z", none: "m14 6 4 4" },
  search: { ice: "M10 3a7 7 0 1 0 .01 0", none: "m15.5 15.5 5.5 5.5" },
  pin: {
    coral: "M12 22C7 16 5 13 5 9a7 7 0 0 1 14 0c0 4-2 7-7 13z",
    paper: "M12 6a3 3 0 1 0 .01 0",
  },
  mail: { paper: "M2 5h20v14H2z", coral: "M2 5h20l-10 8z" },
  chest: {
    bronze: "M2 11h20v10H2z",
    coral: "M2 11c0-5 2-7 5-7h10c3 0 5 2 5 7z",
    sun: "M9.5 9h5v6h-5z",
  },
};

export function Picture({ name }: { name: keyof typeof PICTURES }): JSX.Element {
  return (
    <svg class="picture" viewBox="0 0 24 24" aria-hidden="true">
      {Object.entries(PICTURES[name]).map(([colour, outline]) => (
        <path key={colour} d={outline} style={{ fill: `var(--${colour}, none)` }} />
      ))}
    </svg>
  );
}
