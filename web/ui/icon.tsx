import type { JSX } from "preact";

/** Outlines on a grid of 24. */
const ICONS = {
  back: "M15 5 8 12l7 7",
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  bubble: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M7.5 11A4.5 4.5 0 0 1 11 7.5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 5v4l3 2",
  close: "m6 6 12 12M18 6 6 18",
  crown: "M5 19 3 7l5 4 4-7 4 7 5-4-2 12z",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 10.5a1.5 1.5 0 1 0 .01 0",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M5 22V3h15l-4 5.5 4 5.5H5",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 1-3 0-7 2-10z",
  friend: "M9 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M19.5 8v6m-3-3h6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  share: "M12 15V3M7.5 7.5 12 3l4.5 4.5M5 13v8h14v-8",
  signal: "M5 20v-4m7 4V10m7 10V4",
  snow: "M12 3v18M4 7.5l16 9M20 7.5l-16 9",
  tick: "m4 13 5 5L20 7",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
