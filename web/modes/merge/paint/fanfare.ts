import { blockRadiusMm, levelOf } from "../../../../protocol/modes/merge/chain.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { fill, outlinedText } from "../../../looks/canvas.ts";
import { TAU } from "../../../looks/maths.ts";
import { FONT, INK, PAPER, SUN } from "../../../looks/palette.ts";
import { t } from "../../../text/messages.ts";
import { calm } from "../../../ui/animation.ts";
import { inksOf } from "./look.ts";

/** The show grows with each doubling, up to a head of 4,096. */
const GRANDEST_LEVEL = 12;
/** Radians that the rays turn through. */
const SWEEP = 0.7;
const FONT_PX = 20, VALUE_FONT = `900 ${FONT_PX}px ${FONT}`;

/** From 0 for a head of 4, to 1. */
function grandeurOf(head: number): number {
  return Math.min(1, (levelOf(head) - 2) / (GRANDEST_LEVEL - 2));
}

/**
 * The player's new head: confetti, and on the ground its value among rays. Draw those before
 * anything that can be met, and they hide nothing however large they are.
 */
export class Fanfare {
  private head = 0;
  private bornMs = -Infinity;
  private lifeMs = 0;
  /** -1 to write the value above the head, and 1 below: the side that the body is not on. */
  private way = 1;

  constructor(private readonly viewport: Viewport) {}

  start({ x, y, angle }: Actor, head: number, bornMs: number): void {
    const { camera, particles } = this.viewport, grandeur = grandeurOf(head);
    this.head = head;
    this.bornMs = bornMs;
    this.lifeMs = 800 + 700 * grandeur;
    this.way = Math.sin(angle) > 0.3 ? 1 : -1;
    const clearMm = blockRadiusMm(head);
    for (let piece = 0; piece < 10 + 36 * grandeur; piece++) {
      particles.add({
        x,
        y,
        bornMs,
        shape: "flake",
        // The colours of the blocks that have gone into it.
        colour: inksOf(2 ** (1 + piece % levelOf(head)))[0],
        sizeMm: 170 + 130 * grandeur,
        lifeMs: this.lifeMs * (0.6 + 0.4 * Math.random()),
        scatterMm: 1800 + 4000 * grandeur,
        clearMm,
      });
    }
    if (!calm()) camera.shake(6 * grandeur, bornMs);
  }

  draw({ x, y }: Actor, nowMs: number): void {
    const age = Math.max(0, nowMs - this.bornMs) / this.lifeMs;
    if (age >= 1) return;
    const { ctx } = this.viewport, grandeur = grandeurOf(this.head);
    const out = calm() ? 1 : 1 - (1 - age) ** 5, turn = calm() ? 0 : SWEEP * age;
    const reachMm = out * (2200 + 5500 * grandeur) + blockRadiusMm(this.head);
    const rays = 8 + Math.round(6 * grandeur), half = TAU / rays / 4;
    ctx.globalAlpha = 0.85 * (1 - age ** 3);
    for (const [colour, shift, share] of [[PAPER, 0, 1], [SUN, 0.5, 0.72]] as const) {
      ctx.beginPath();
      for (let ray = 0; ray < rays; ray++) {
        const angle = turn + (ray + shift) * TAU / rays, tipMm = share * reachMm;
        ctx.moveTo(x, y);
        for (const [side, awayMm] of [[-half, 0.8 * tipMm], [0, tipMm], [half, 0.8 * tipMm]]) {
          ctx.lineTo(x + awayMm * Math.cos(angle + side), y + awayMm * Math.sin(angle + side));
        }
      }
      fill(ctx, colour);
    }
    ctx.globalAlpha = Math.min(1, 4 * (1 - age));
    const heightMm = out * (900 + 900 * grandeur) + 1;
    const awayMm = 1.5 * blockRadiusMm(this.head) + 300 + heightMm / 2;
    this.viewport.enter(x, y + this.way * awayMm, heightMm / FONT_PX, 0);
    ctx.font = VALUE_FONT;
    ctx.textAlign = "center";
    ctx.fillStyle = SUN;
    ctx.strokeStyle = INK;
    ctx.lineWidth = 4;
    outlinedText(ctx, t("merge.head", { head: this.head }), 0, FONT_PX / 3);
    this.viewport.leave();
    ctx.globalAlpha = 1;
  }
}
