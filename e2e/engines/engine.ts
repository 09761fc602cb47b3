// What a tour needs of a browser. Playwright drives only its own builds of WebKit and Firefox, so
// Debian's are driven by the protocols that they speak themselves.
import { findOnPath } from "../find_browser.ts";

export type Point = [x: number, y: number];

export interface Engine extends AsyncDisposable {
  goto(url: string): Promise<void>;
  /** Awaits an expression in the page. Its value must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Sets the page's size in CSS pixels. */
  resize(width: number, height: number): Promise<void>;
  /** Puts a finger down at the first point, moves it through the others, and leaves it there. */
  press(...path: Point[]): Promise<void>;
  lift(): Promise<void>;
  /** Types into the focused field. */
  type(text: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
}

/** Nothing listens here, so a browser with this proxy reaches only loopback. */
export const DEAD_PROXY = { host: "127.0.0.1", port: 9 };

export function need(program: string): string {
  const path = findOnPath(program);
  if (!path) {
    throw new Error(`Cannot find ${program}. docs/architecture.md lists the packages to install.`);
  }
  return path;
}

/** Runs a browser with a home folder of its own. Disposing of it ends all that it has started. */
export function startProgram(home: string, program: string, args: string[], env = {}) {
  const child = new Deno.Command(need(program), {
    args,
    clearEnv: true,
    env: { PATH: Deno.env.get("PATH"), HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...env },
    stdin: "null",
    stdout: "null",
    stderr: "null",
    detached: true,
  }).spawn();
  return {
    async [Symbol.asyncDispose]() {
      Deno.kill(-child.pid, "SIGTERM");
      await child.status;
    },
  };
}

/** WebDriver's actions, which its classic protocol and BiDi write alike. */
export function inputBy(perform: (source) => Promise<unknown>, pointerType: "touch" | "mouse") {
  const point = (actions) =>
    perform({ type: "pointer", id: "finger", parameters: { pointerType }, actions });
  const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    press: (first, ...rest) =>
      point([move(first), { type: "pointerDown", button: 0 }, ...rest.map(move)]),
    lift: () => point([{ type: "pointerUp", button: 0 }]),
    type: (text) =>
      perform({
        type: "key",
        id: "keys",
        actions: [...text].flatMap((
          value,
        ) => [{ type: "keyDown", value }, { type: "keyUp", value }]),
      }),
  };
}
