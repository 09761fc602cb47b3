import { coloursOf } from "../../web/looks/outfit.ts";

export function findSkin(page, skin: number) {
  return findColour(page, coloursOf(skin)[0]);
}

/** The pixels of a canvas that have a colour, measured from the middle. */
export function findColour(page, colour: string, canvas = "canvas.viewport") {
  return page.locator(canvas).evaluate((canvas, colour) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const wanted = parseInt(colour.slice(1), 16), places = [];
    for (let i = 0; i < width * height; i++) {
      if ((data[4 * i] << 16 | data[4 * i + 1] << 8 | data[4 * i + 2]) !== wanted) continue;
      places.push({ x: i % width - width / 2, y: Math.floor(i / width) - height / 2 });
    }
    return places;
  }, colour);
}

/** Returns a function that counts the calls that paint on any canvas in the next few frames. */
export async function countDrawing(page) {
  const tally = await page.evaluateHandle(() => {
    const tally = { calls: 0 }, { prototype } = CanvasRenderingContext2D;
    for (const name of ["fill", "stroke", "fillRect", "clearRect", "fillText", "drawImage"]) {
      const paint = prototype[name];
      prototype[name] = function (...values) {
        tally.calls++;
        paint.apply(this, values);
      };
    }
    return tally;
  });
  return (frames: number) =>
    tally.evaluate(async (tally, frames) => {
      tally.calls = 0;
      while (frames-- > 0) await new Promise(requestAnimationFrame);
      return tally.calls;
    }, frames);
}

/** Returns a function that lists the texts written on the viewport since this call. */
export async function readWriting(page) {
  const texts = await page.evaluateHandle(() => {
    const texts = new Set(), { prototype } = CanvasRenderingContext2D, write = prototype.fillText;
    prototype.fillText = function (text, ...place) {
      if (this.canvas.matches(".viewport")) texts.add(text);
      write.call(this, text, ...place);
    };
    return texts;
  });
  return () => texts.evaluate((texts) => [...texts]);
}
