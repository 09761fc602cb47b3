// Uses the game through any engine, and checks the layout of what it is shown.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../../tools/testing/until.ts";
import type { Engine } from "./engine.ts";
import { findLayoutFaults } from "./layout.ts";

/** A small phone, the same on its side, and a common one. */
const SIZES = [[390, 844], [640, 360], [360, 640]];
export const PROJECTOR = [1280, 720];
const POLL_MS = 50;

/** Animations that end within this time only bring something in. */
const ARRIVAL_MS = 1500;

/** The folder to keep a picture of each screen in, if any. */
const SCREENSHOTS = Deno.env.get("COIL_SCREENSHOTS");

export class Tourist {
  /** What was wrong with the layouts so far. */
  readonly faults: string[] = [];

  constructor(readonly engine: Engine, private readonly name: string) {}

  /** Calls a function in the page. Its arguments and its result go as JSON. */
  async run(script, ...args) {
    const call = `(async () => (${script})(...${JSON.stringify(args)}))()`;
    return JSON.parse(await this.engine.evaluate(`${call}.then((r) => JSON.stringify(r ?? null))`));
  }

  /** Opens a page, and keeps its script errors for `errors`. */
  async goto(url: string) {
    await this.engine.goto(url);
    await this.run(() => {
      globalThis.errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
    });
  }

  errors(): Promise<string[]> {
    return this.run(() => errors.splice(0));
  }

  has(selector: string): Promise<boolean> {
    return this.run((selector) => !!document.querySelector(selector), selector);
  }

  waitFor(selector: string) {
    return until(() => this.has(selector), selector, POLL_MS);
  }

  /** Taps the first match once a finger can reach it. */
  tap(selector: string) {
    return until(() => this.tapIfThere(selector), `${selector} to be tapped`, POLL_MS);
  }

  async tapIfThere(selector: string): Promise<boolean> {
    await this.run(finishArrivals, ARRIVAL_MS);
    const point = await this.run((selector) => {
      const target = document.querySelector(selector);
      if (!target || target.disabled) return;
      target.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = target.getBoundingClientRect();
      const point = [left + width / 2, top + height / 2];
      return target.contains(document.elementFromPoint(...point)) && point;
    }, selector);
    if (!point) return false;
    await this.engine.press(point);
    await this.engine.lift();
    return true;
  }

  async fill(selector: string, text: string) {
    await this.tap(selector);
    // `:focus` never matches in a window that has no window manager.
    const focused = (selector) => document.activeElement.matches(selector);
    await until(() => this.run(focused, selector), `the focus on ${selector}`, POLL_MS);
    await this.run(() => document.activeElement.select());
    await this.engine.type(text);
  }

  async resize(width: number, height: number) {
    await this.engine.resize(width, height);
    const fits = (width, height) => innerWidth === width && innerHeight === height;
    await until(() => this.run(fits, width, height), `a page of ${width} by ${height}`, POLL_MS);
    // The page hears of its new size in one frame, and is drawn at it in the next.
    await this.run(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    });
  }

  /**
   * Checks a screen at each size, at a moment when `selector` matches. In play, screens come and go
   * by themselves: `meanwhile` is called until this one is back. `name` replaces every name shown,
   * and `also` lists sizes besides the phones'.
   */
  async look(
    screen: string,
    selector: string,
    { meanwhile = async () => {}, name = "", also = [] } = {},
  ) {
    const inspect = `(selector, name) => {
      if (!document.querySelector(selector) || document.querySelector(".waiting")) return;
      if (name) document.querySelectorAll(".name bdi").forEach((bdi) => bdi.firstChild.data = name);
      (${finishArrivals})(${ARRIVAL_MS});
      return (${findLayoutFaults})();
    }`;
    for (const [width, height] of [...also, ...SIZES]) {
      await this.resize(width, height);
      const title = `${screen} ${width}x${height}`;
      await until(
        async () => {
          const faults = await this.run(inspect, selector, name);
          if (faults) this.faults.push(...faults.map((fault) => `${title}: ${fault}`));
          else await meanwhile();
          return !!faults;
        },
        `${title}, with ${selector}`,
        POLL_MS,
      );
      if (!SCREENSHOTS) continue;
      mkdirSync(SCREENSHOTS, { recursive: true });
      const file = `${this.name} ${title}.png`.replaceAll(" ", "-");
      writeFileSync(join(SCREENSHOTS, file), await this.engine.screenshot());
    }
  }
}

function finishArrivals(withinMs: number): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime <= withinMs) animation.finish();
  }
}
