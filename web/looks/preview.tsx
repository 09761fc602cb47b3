// A snake on a canvas of its own, drawn by the code that draws it in play.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Slot } from "../../protocol/economy/items.ts";
import { everyFrame, idleMs, STILL_MS } from "../ui/animation.ts";
import { type Context, keepSharp } from "./canvas.ts";
import { paintBody } from "./body.ts";
import { paintHead } from "./head.ts";
import { outfitOf } from "./outfit.ts";
import { Spine } from "./spine.ts";
import { useCanvas } from "../ui/hooks.ts";
import { t } from "../text/messages.ts";

const RADIUS_MM = 330;

/** In radii: the canvas's width, the room before the head, the body's length and its sway. */
type Framing = [width: number, ahead: number, length: number, sway: number, facing?: "down"];
const WHOLE: Framing = [25, 4, 19, 1.3];
const FRAMINGS: Record<Slot, Framing> = {
  skin: [11, 1.8, 18, 0.9],
  face: [6.6, 1.6, 12, 0.05, "down"],
  shape: [14.5, 1.8, 10.4, 0.6],
};

const spine = new Spine();

export function Preview({ skin }: { skin: number }): JSX.Element {
  const worn = useRef(skin);
  worn.current = skin;
  const ref = useCanvas((canvas, signal) => {
    const ctx = canvas.getContext("2d")!;
    keepSharp(canvas, signal, () => {});
    everyFrame(signal, (nowMs) => paint(ctx, worn.current, WHOLE, idleMs(nowMs)));
  });
  return <canvas ref={ref} class="preview" role="img" aria-label={t("shop.preview")} />;
}

/** A still picture of the part that a slot dresses. */
export function Portrait({ skin, slot }: { skin: number; slot: Slot }): JSX.Element {
  return <Still key={skin} skin={skin} framing={FRAMINGS[slot]} />;
}

function Still({ skin, framing }: { skin: number; framing: Framing }): JSX.Element {
  const ref = useCanvas((canvas, signal) =>
    keepSharp(canvas, signal, () => paint(canvas.getContext("2d")!, skin, framing, STILL_MS))
  );
  return <canvas ref={ref} aria-hidden="true" />;
}

function paint(ctx: Context, packed: number, framing: Framing, timeMs: number): void {
  const [width, ahead, length, sway, facing] = framing, { canvas } = ctx, outfit = outfitOf(packed);
  const scale = canvas.width / (width * RADIUS_MM);
  ctx.resetTransform();
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  const aheadPx = ahead * RADIUS_MM * scale;
  if (facing) ctx.setTransform(0, scale, -scale, 0, canvas.width / 2, canvas.height - aheadPx);
  else ctx.setTransform(scale, 0, 0, scale, canvas.width - aheadPx, canvas.height / 2);
  ctx.lineCap = ctx.lineJoin = "round";
  for (let back = 0, more = true; more; back += 0.25) {
    const y = sway * Math.min(1, 0.4 + back / 8) * Math.sin(timeMs / 300 - back * 0.55) * RADIUS_MM;
    if (back === 0) spine.begin(0, y, 0.7 * RADIUS_MM, length * RADIUS_MM);
    else more = spine.extend(-back * RADIUS_MM, y);
  }
  spine.end();
  paintBody(ctx, { spine, radiusMm: RADIUS_MM, outfit, finish: "shadowed", timeMs });
  paintHead(
    ctx,
    { x: 0, y: spine.y[0], angle: spine.angle, gaze: 0 },
    RADIUS_MM,
    outfit,
    "calm",
    timeMs,
  );
}
