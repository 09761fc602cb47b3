import { Hono, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseAccept } from "hono/utils/accept";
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

/** Serves the built client from memory, so that a later build cannot change it underfoot. */
export function createSite(clientDir: string, origins?: Origins): Hono {
  const files = loadFiles(clientDir, origins ? pointAt(origins.api) : "");
  return new Hono()
    .get("/healthz", (c) => c.text("ok", 200, { "Cache-Control": "no-store" }))
    .get("*", securityHeaders(origins), etag(), (c) => {
      const home = c.req.path === "/";
      const file = home
        ? choosePage(files, c.req.header("Accept-Language") ?? "")
        : files.get(PAGES.get(c.req.path) ?? c.req.path);
      if (!file) return c.text("Not found", 404, { "Cache-Control": "no-store" });
      const encoding = chooseEncoding(file, c.req.header("Accept-Encoding") ?? "");
      if (encoding !== "identity") c.header("Content-Encoding", encoding);
      return c.body(file.bodies.get(encoding)!, 200, {
        "Content-Type": file.type,
        "Cache-Control": HASHED.test(c.req.path)
          ? "public, max-age=31536000, immutable"
          : "no-cache",
        "ETag": file.tag,
        "Vary": home ? "Accept-Encoding, Accept-Language" : "Accept-Encoding",
      });
    });
}

/** `web/api/backend.ts` reads the first tag. The second spares the first call its handshakes. */
function pointAt(api: string): string {
  return `<meta name="coil-backend" content="${api}">` +
    `<link rel="preconnect" href="${api}" crossorigin>`;
}

function securityHeaders(origins?: Origins): MiddlewareHandler {
  return secureHeaders({
    // The local server speaks plain HTTP.
    strictTransportSecurity: origins ? "max-age=31536000" : false,
    xFrameOptions: "DENY",
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      // A local arena has a port of its own, which changes when it restarts.
      connectSrc: ["'self'", ...origins ? [origins.api, origins.arena] : ["ws:", "wss:"]],
      imgSrc: ["'self'", "data:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  });
}

/** The game's pages differ only in which language's table they start to fetch. */
function choosePage(files: Map<string, SiteFile>, header: string): SiteFile | undefined {
  return [...accepted(header).map((tag) => tag.split("-")[0].toLowerCase()), "en"]
    .map((code) => files.get(code === "en" ? "/index.html" : `/index.${code}.html`))
    .find(Boolean);
}

function accepted(header: string): string[] {
  return parseAccept(header).filter(({ q }) => q > 0).map(({ type }) => type);
}

function chooseEncoding({ bodies }: SiteFile, header: string): Encoding {
  const taken = accepted(header);
  return bodies.keys().find((encoding) => taken.includes(encoding)) ?? "identity";
}
