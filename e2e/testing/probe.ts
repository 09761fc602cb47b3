import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const ENTRY = `
  import { Session } from "./web/game/session/session.ts";
  import "./web/app/main.tsx";
  const { update } = Session.prototype;
  Session.prototype.update = function (nowMs) {
    update.call(this, nowMs);
    globalThis.onFrame?.(this, nowMs);
  };
`;

/**
 * Gives a page the real client with one addition: once the snakes are placed for a frame, it calls
 * the page's `onFrame(session, nowMs)`. Load the page afterwards.
 */
export async function probeFrames(page) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: ENTRY, resolveDir: fileURLToPath(new URL("../..", import.meta.url)) },
    bundle: true,
    write: false,
    format: "esm",
    loader: { ".css": "empty" },
    jsx: "automatic",
    jsxImportSource: "preact",
  }).finally(esbuild.stop);
  await page.route(
    /\/main-\w+\.js$/,
    (route) => route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text }),
  );
}
