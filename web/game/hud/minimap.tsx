import type { JSX } from "preact";
import { toMap } from "../../../protocol/wire/board.ts";
import { everyFrame } from "../../ui/animation.ts";
import { drawMinimap, MINIMAP_SPAN } from "../render/minimap.ts";
import { keepSharp } from "../../looks/canvas.ts";
import type { Session, Standings } from "../session/session.ts";
import { useCanvas } from "../../ui/hooks.ts";
import { t } from "../../text/messages.ts";
import "./standings.css";

/** A head crosses less than a pixel of the map in this time. */
const MOVE_MS = 200;
const RIM = (MINIMAP_SPAN - 256) / 2;

/** The map is drawn when standings come. The player's arrow only has to be moved over it. */
export function Minimap({ session }: { session: Session }): JSX.Element {
  const ref = useCanvas((canvas, signal) => {
    const ctx = canvas.getContext("2d")!, { style } = canvas.nextElementSibling as SVGElement;
    let drawn: Standings | undefined, movedMs = -Infinity;
    keepSharp(canvas, signal, () => {
      ctx.scale(canvas.width / MINIMAP_SPAN, canvas.width / MINIMAP_SPAN);
      ctx.translate(RIM, RIM);
      ctx.lineJoin = "round";
      drawn = undefined;
    });
    everyFrame(signal, (nowMs) => {
      if (nowMs - movedMs >= MOVE_MS) {
        movedMs = nowMs;
        style.transform = placeArrow(session);
      }
      const standings = session.standings.peek();
      if (drawn === standings) return;
      drawn = standings;
      ctx.clearRect(-RIM, -RIM, MINIMAP_SPAN, MINIMAP_SPAN);
      drawMinimap(ctx, session);
    });
  });
  return (
    <div class="minimap" role="img" aria-label={t("minimap.label")}>
      <canvas ref={ref} />
      <svg viewBox="-148 -148 296 296">
        <path d="M22 0-15 20-7 0-15-20Z" />
      </svg>
    </div>
  );
}

function placeArrow({ cast: { own }, mirror: { wall } }: Session): string {
  if (!own) return "scale(0)";
  const percent = (mm: number): number =>
    Math.round((toMap(mm, wall.radiusMm) + RIM) * 1000 / MINIMAP_SPAN - 500) / 10;
  return `translate(${percent(own.x)}%,${percent(own.y)}%) rotate(${own.angle.toFixed(2)}rad)`;
}
