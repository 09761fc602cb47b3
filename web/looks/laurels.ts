// The faces that a week's top three earn: a wreath about the head, with a star on two ribbons.
import { type Art, disc, type Part } from "./art.ts";
import { PAPER } from "./palette.ts";

interface Laurel {
  /** Its metal. */
  leaf: string;
  shade: string;
  shine: string;
  /** The colour of its ribbons and its gem. */
  ribbon: string;
  /** A better place has more leaves on each branch, a larger star and more glints. */
  leaves: number;
  starSize: number;
  glints: number;
}

/** A branch follows this circle, in radians from beside the cheek to the top of the head. */
const MIDDLE_Y = -0.3, RADIUS = 1.32, TOP = -1.02, LEAF_APART = 0.37;
const STAR_Y = -1.55;
const GLINTS = [[1.85, -1.85], [-2.3, -1.2], [-1.6, -2.3]];

/** A pointed leaf that grows from a place, in the direction of `angle`. */
function leafAt(x: number, y: number, angle: number, size: number, width: number): string {
  const dx = size * Math.cos(angle), dy = size * Math.sin(angle);
  const side = (way: number): string =>
    `${x + 0.45 * dx + way * width * dy} ${y + 0.45 * dy - way * width * dx}`;
  return `M${x} ${y}Q${side(1)} ${x + dx} ${y + dy}Q${side(-1)} ${x} ${y}`;
}

function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const angle = i * Math.PI / points, reach = i % 2 ? inner : outer;
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** From the top down, so that each pair of leaves lies over the stalks of the pair above. */
function branches({ leaf, shade, shine, leaves }: Laurel): Part[] {
  return Array.from({ length: leaves }, (_, i): Part[] => {
    const at = TOP + 0.25 + i * LEAF_APART, up = at - Math.PI / 2;
    const x = RADIUS * Math.cos(at), y = MIDDLE_Y + RADIUS * Math.sin(at);
    return [
      { path: leafAt(x, y, up - 0.2, 0.9, 0.46), fill: shade, width: 0.1, twin: true },
      { path: leafAt(x, y, up + 0.7, 1.05, 0.46), fill: leaf, width: 0.1, twin: true },
      { path: leafAt(x, y, up + 0.7, 0.8, 0.16), fill: shine, width: 0, twin: true },
    ];
  }).flat();
}

export function laurel(kind: Laurel): { under: Art; over: Art } {
  const { leaf, ribbon, starSize, glints } = kind;
  return {
    under: [
      {
        path: "M0-1.5Q.75-1.8 1-2.85L.6-2.62.3-2.95Q.3-2.1-.1-1.8Z",
        fill: ribbon,
        width: 0.1,
        twin: true,
        sway: [0, STAR_Y, 0.16, 150],
      },
      ...branches(kind),
    ],
    over: [
      { path: star(0, STAR_Y, 5, starSize, 0.55 * starSize), fill: leaf, width: 0.11 },
      { path: disc(0, STAR_Y, 0.3 * starSize), fill: ribbon, width: 0.07 },
      { path: "M-.34.7Q0 1 .34.7" },
      ...GLINTS.slice(0, glints).map(([x, y], i): Part => ({
        path: star(x, y, 4, 0.38, 0.12),
        fill: PAPER,
        width: 0.06,
        sway: [x, y, 0.8, 300 + 70 * i],
      })),
    ],
  };
}
