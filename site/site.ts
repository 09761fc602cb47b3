import { type Context, Hono, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseAccept } from "hono/utils/accept";
import { readAddresses } from "./addresses.ts";
import { type Encoding, loadFiles, type SiteFile } from "./files.ts";

/** The origins of a deployment. Run locally, the API has the site's own. */
export interface Origins {
  api: string;
  arena: string;
}

const PAGES = new Map([
  ["/moderation", "/moderation.html"],
  ["/moderation/", "/moderation.html"],
]);

/** The build puts a hash of its content in the name of every file in these folders. */
const HASHED = /^\/(\w+-)?assets\//;

const UNCACHED = { "Cache-Control": "no-store" };

/** Serves the built client from memory, so that a later build cannot change it underfoot. */
export function createSite(clientDir: string, origins?: Origins): Hono {
  const files = loadFiles(clientDir, origins ? pointAt(origins.api) : "");
  const isScreen = readAddresses(clientDir);
  return new Hono()
    .get("/healthz", (c) => c.text("ok", 200, UNCACHED))
    .get("/index.html", (c) => c.redirect(`/${new URL(c.req.url).search}`))
    .get("*", securityHeaders(origins), etag(), (c) => {
      const { path, url } = c.req, asset = files.get(PAGES.get(path) ?? path);
      if (asset) {
        const caching = HASHED.test(path) ? "public, max-age=31536000, immutable" : "no-cache";
        return send(c, asset, 200, { "Cache-Control": caching, "ETag": asset.tag });
      }
      const page = choosePage(files, c.req.header("Accept-Language") ?? "");
      c.header("Vary", "Accept-Language");
      if (!isRoutable(url)) return c.text("Not found", 404, UNCACHED);
      if (isScreen(url)) {
        return send(c, page, 200, { "Cache-Control": "no-cache", "ETag": page.tag });
      }
      // A person gets the game's page, which says in their language that nothing is here.
      return c.req.header("Accept")?.includes("text/html")
        ? send(c, page, 404, UNCACHED)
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
  return secureHeaders({
    // The local server speaks plain HTTP.
    strictTransportSecurity: origins ? "max-age=31536000" : false,
    xFrameOptions: "DENY",
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      connectSrc: ["'self'", ...origins ? connectable(origins) : ANY_ARENA],
      imgSrc: ["'self'", "data:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  });
}

/** The game's pages differ only in which language's table they start to fetch. */
function choosePage(files: Map<string, SiteFile>, header: string): SiteFile {
  return [...accepted(header).map((tag) => tag.split("-")[0].toLowerCase()), "en"]
    .map((code) => files.get(code === "en" ? "/index.html" : `/index.${code}.html`))
    .find(Boolean)!;
}

function accepted(header: string): string[] {
  return parseAccept(header).filter(({ q }) => q > 0).map(({ type }) => type);
}

function chooseEncoding({ bodies }: SiteFile, header: string): Encoding {
  const taken = accepted(header);
  return bodies.keys().find((encoding) => taken.includes(encoding)) ?? "identity";
}
