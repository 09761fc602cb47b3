import { type Context, Hono, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseAccept } from "hono/utils/accept";
import { isbot } from "isbot";
import { LINK_LANGUAGE, pickLanguage } from "../web/text/languages.ts";
import { readAddresses } from "./addresses.ts";
import { completePage, type Encoding, loadBuild, type SiteFile } from "./files.ts";
import { type FindRun, previewTags } from "./previews.ts";
import { RETRY_SOURCE, withRetry } from "./retry.ts";
import { findRun } from "./runs.ts";

/** The origins of a deployment. Run locally, the API has the site's own. */
export interface Origins {
  api: string;
  arena: string;
}

const CONSOLE = /^\/moderation\/?$/;
/** The console shows a recording's page in a frame. No other page may be framed, even by the site. */
const FRAMED = /^\/runs\/\w+$/;

/** The build puts a hash of its content in the name of every file in these folders. */
const HASHED = /^\/(\w+-)?assets\//;

const UNCACHED = { "Cache-Control": "no-store" };
const CHECKED = { "Cache-Control": "no-cache" };
const FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };

/**
 * Serves the built client from memory, so that a later build cannot change it underfoot. The title
 * of a recording's link comes from the API at `apiOrigin`.
 */
export function createSite(clientDir: string, origins?: Origins, apiOrigin = origins?.api): Hono {
  const { files, pages } = loadBuild(clientDir), backend = origins ? pointAt(origins.api) : "";
  const findScreen = readAddresses(clientDir);

  function preview(c: Context): Promise<string> {
    const url = new URL(c.req.url);
    // A deployment is behind a proxy that ends TLS.
    if (origins) url.protocol = "https:";
    const language = pickLanguage([c.req.query(LINK_LANGUAGE) ?? "", ...languagesOf(c)]);
    // A person does not wait for a title that only a chat app shows.
    const asking = apiOrigin && isbot(c.req.header("User-Agent") ?? "bot");
    const find: FindRun = (id) => asking ? findRun(apiOrigin, id) : Promise.resolve(undefined);
    return previewTags(url, language, find);
  }

  return new Hono()
    .get("/healthz", (c) => c.text("ok", 200, UNCACHED))
    .get("/index.html", (c) => c.redirect(`/${new URL(c.req.url).search}`))
    .get("*", securityHeaders(origins), etag(), async (c) => {
      const { path, url } = c.req, asset = files.get(path);
      if (asset) return send(c, asset, 200, HASHED.test(path) ? FOR_GOOD : CHECKED);
      if (CONSOLE.test(path)) {
        const page = withRetry(pages.get("/moderation.html")!, "en");
        return send(c, completePage(page, backend), 200, CHECKED);
      }
      const page = choosePage(pages, languagesOf(c));
      c.header("Vary", "Accept-Language, User-Agent");
      if (!isRoutable(url)) return c.text("Not found", 404, UNCACHED);
      const screen = findScreen(url);
      if (screen) {
        return send(c, completePage(page, backend + screen.head + await preview(c)), 200, CHECKED);
      }
      // A person gets the game's page, which says in their language that nothing is here.
      return c.req.header("Accept")?.includes("text/html")
        ? send(c, completePage(page, backend), 404, UNCACHED)
        : c.text("Not found", 404, UNCACHED);
    });
}

function send(
  c: Context,
  file: SiteFile,
  status: 200 | 404,
  headers: Record<string, string>,
): Response {
  const encoding = chooseEncoding(file, c.req.header("Accept-Encoding") ?? "");
  if (encoding !== "identity") c.header("Content-Encoding", encoding);
  c.header("Vary", "Accept-Encoding", { append: true });
  if (status === 200) c.header("ETag", file.tag);
  return c.body(file.bodies.get(encoding)!, status, { "Content-Type": file.type, ...headers });
}

/** The client's router throws on a stray `%` or a leading `//`, and would leave the page blank. */
function isRoutable(url: string): boolean {
  try {
    return !decodeURIComponent(new URL(url).pathname).startsWith("//");
  } catch {
    return false;
  }
}

/** `web/api/transport.ts` reads the first tag. The second spares the first call its handshakes. */
function pointAt(api: string): string {
  return `<meta name="coil-backend" content="${api}">` +
    `<link rel="preconnect" href="${api}" crossorigin>`;
}

/** A local arena has a port of its own, which is not known here. */
const ANY_ARENA = ["ws:", "wss:", "http:", "https:"];

/** While an arena restarts, the client asks its `/healthz` over HTTP. */
function connectable({ api, arena }: Origins): string[] {
  return [api, arena, arena.replace(/^ws/, "http")];
}

function securityHeaders(origins?: Origins): MiddlewareHandler {
  const framed = headersFor(origins, true), unframed = headersFor(origins, false);
  return (c, next) => (FRAMED.test(c.req.path) ? framed : unframed)(c, next);
}

function headersFor(origins: Origins | undefined, mayBeFramed: boolean): MiddlewareHandler {
  return secureHeaders({
    // The local server speaks plain HTTP.
    strictTransportSecurity: origins ? "max-age=31536000" : false,
    xFrameOptions: mayBeFramed ? "SAMEORIGIN" : "DENY",
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", RETRY_SOURCE],
      connectSrc: ["'self'", ...origins ? connectable(origins) : ANY_ARENA],
      imgSrc: ["'self'", "data:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: [mayBeFramed ? "'self'" : "'none'"],
    },
  });
}

/** The game's pages differ only in which language's table they start to fetch. */
function choosePage(pages: Map<string, string>, languages: string[]): string {
  const language = pickLanguage(languages);
  return withRetry(pages.get(`/index.${language}.html`) ?? pages.get("/index.html")!, language);
}

function languagesOf(c: Context): string[] {
  return accepted(c.req.header("Accept-Language") ?? "");
}

function accepted(header: string): string[] {
  return parseAccept(header).filter(({ q }) => q > 0).map(({ type }) => type);
}

function chooseEncoding({ bodies }: SiteFile, header: string): Encoding {
  const taken = accepted(header);
  return bodies.keys().find((encoding) => taken.includes(encoding)) ?? "identity";
}
