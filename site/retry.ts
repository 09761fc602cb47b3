// During a deploy two builds are served together, so a page may ask the other build for its files.
// The client cannot mend that, since it has not started. This script is in the page itself.
import { createHash } from "node:crypto";
import { html, raw } from "hono/html";
import type { Language } from "../web/text/languages.ts";
import { translateInto } from "./translate.ts";

/**
 * Only the site's own files count. Apps' browsers and extensions add scripts to a page, which its
 * security policy blocks. A reloaded page waits longer, in case the files are missing for good.
 */
const SCRIPT = `{
const { message } = document.currentScript.dataset;
addEventListener("error", ({ target }) => {
  if (!target.matches?.("script, [rel=stylesheet]")) return;
  if (!(target.src ?? target.href).startsWith(location.origin + "/")) return;
  stop();
  document.body = document.createElement("body");
  document.body.textContent = message;
  document.body.style = "padding: 40vh 2em 0; text-align: center; font: 700 18px system-ui";
  const again = performance.getEntriesByType("navigation")[0].type === "reload";
  setTimeout(() => location.reload(), again ? 3000 : 500);
}, true);
}`;

/** What allows the script in a Content-Security-Policy. */
export const RETRY_SOURCE = `'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** A page that reloads until its first files come. The script goes before the tags that name them. */
export function withRetry(page: string, language: Language): string {
  const message = translateInto(language)("page.retrying");
  const tag = html`<script data-message="${message}">${raw(SCRIPT)}</script>`;
  return page.replace("<title>", (title) => tag + title);
}
