// WebKitGTK's MiniBrowser on a virtual display, through classic WebDriver. It has no touch.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../../tools/testing/until.ts";
import { DEAD_PROXY, type Engine, inputBy, need, startProgram } from "./engine.ts";

/** The window is never narrower than its toolbar, about 450 px, so the page is shown enlarged. */
const ZOOM = 1.5;
/** The driver's own limits do not cover every command. */
const ANSWER_MS = 60_000;

export async function openWebKit(): Promise<Engine> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await mkdtempDisposable(join(tmpdir(), "coil-webkit-"))).path;
  const port = freePort();
  stack.use(startProgram(home, "xvfb-run", [
    "--auto-servernum",
    "--server-args=-screen 0 2000x2000x24",
    need("WebKitWebDriver"),
    "--host=127.0.0.1",
    `--port=${port}`,
  ], {
    GDK_DPI_SCALE: `${ZOOM}`,
    // With a session bus, a desktop portal would start and mount itself in the home folder.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    // There is no graphics card, and imitating one is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  }));

  let base = `http://127.0.0.1:${port}`;
  async function call(route: string, body?) {
    const [method, path] = route.split(" ");
    const sent = JSON.stringify(body), signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(base + path, { method, body: sent, signal }).catch((cause) => {
      throw new Error(`WebKit did not answer ${route} ${sent}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${route}: ${value.error} ${value.message}`);
    return value;
  }
  await until(() => call("GET /status").catch(() => false));
  const nowhere = `${DEAD_PROXY.host}:${DEAD_PROXY.port}`;
  const proxy = {
    proxyType: "manual",
    httpProxy: nowhere,
    sslProxy: nowhere,
    noProxy: ["127.0.0.1"],
  };
  const { sessionId } = await call("POST /session", { capabilities: { alwaysMatch: { proxy } } });
  base += `/session/${sessionId}`;

  const evaluate = (expression) =>
    call("POST /execute/sync", { script: `return ${expression}`, args: [] });
  const toolbar = await evaluate(`outerHeight - Math.round(innerHeight * ${ZOOM})`);
  const input = inputBy((source) => call("POST /actions", { actions: [source] }), "mouse");
  const owned = stack.move();
  return {
    goto: (url) => call("POST /url", { url }),
    evaluate,
    async resize(width, height) {
      await call("POST /window/rect", { width: width * ZOOM, height: height * ZOOM + toolbar });
    },
    ...input,
    press: (...path) => input.press(...path.map(([x, y]) => [x * ZOOM, y * ZOOM])),
    screenshot: async () => Uint8Array.fromBase64(await call("GET /screenshot")),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}
