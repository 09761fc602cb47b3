import { boostReady, STAMINA_FULL, staminaOf } from "../../../../protocol/modes/merge/gauges.ts";
import { CORAL, INK, PAPER, SUN } from "../../../looks/palette.ts";
import { type Context, stroke } from "../../../looks/canvas.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { Eased } from "../../../game/session/eased.ts";

const HALF_ANGLE = 0.9, EASE_MS = 90;

/** An arc before the player's head, where it covers no block. It shows only when not full. */
export class StaminaGauge {
  private readonly share = new Eased(EASE_MS, 1);

  draw(
    ctx: Context,
    { x, y, angle }: Actor,
    radiusMm: number,
    gauges: number,
    nowMs: number,
  ): void {
    const stamina = staminaOf(gauges), from = angle - HALF_ANGLE;
    if (stamina === STAMINA_FULL) return this.share.jump(1);
    this.share.glide(stamina / STAMINA_FULL, nowMs);
    ctx.beginPath();
    ctx.arc(x, y, radiusMm, from, angle + HALF_ANGLE);
    stroke(ctx, INK, 330);
    stroke(ctx, PAPER, 190);
    ctx.beginPath();
    ctx.arc(x, y, radiusMm, from, from + 2 * HALF_ANGLE * this.share.at(nowMs));
    stroke(ctx, INK, 330);
    stroke(ctx, boostReady(gauges) ? SUN : CORAL, 190);
  }
}
