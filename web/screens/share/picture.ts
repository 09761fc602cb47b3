// The picture of a run: its last moment, with the score and where to play.
import { FONT, INK, PAPER, SAND, SUN } from "../../looks/palette.ts";

const SIDE_PX = 900, MARGIN_PX = 44, BAND_PX = 210;

export interface Caption {
  /** In large type. */
  score: string;
  name: string;
  /** The mode and the run's other figures. */
  details: string;
  title: string;
}

export function drawPicture(moment: HTMLCanvasElement, caption: Caption): HTMLCanvasElement {
  const canvas = document.createElement("canvas"), ctx = canvas.getContext("2d")!;
  const size = canvas.width = canvas.height = SIDE_PX, top = size - BAND_PX;
  const write = (text: string, px: number, colour: string, x: number, y: number, maxPx: number) => {
    ctx.font = `900 ${px}px ${FONT}`;
    ctx.lineWidth = px / 5;
    ctx.strokeText(text, x, y, maxPx);
    ctx.fillStyle = colour;
    ctx.fillText(text, x, y, maxPx);
  };
  // The head was in the middle of the moment, and is put in the middle of what the band leaves.
  ctx.drawImage(moment, 0, -BAND_PX / 2, size, size);
  ctx.fillStyle = ctx.strokeStyle = INK;
  ctx.lineJoin = "round";
  ctx.fillRect(0, top, size, BAND_PX);

  const half = size / 2 - MARGIN_PX, whole = 2 * half;
  write(caption.title, 84, PAPER, MARGIN_PX, 110, half);
  write(caption.name, 50, PAPER, MARGIN_PX, top + 96, half - MARGIN_PX / 2);
  write(caption.details, 36, SAND, MARGIN_PX, top + 168, whole);
  ctx.textAlign = "right";
  write(caption.score, 104, SUN, size - MARGIN_PX, top + 112, half);
  write(location.host, 32, PAPER, size - MARGIN_PX, 92, half);
  return canvas;
}
