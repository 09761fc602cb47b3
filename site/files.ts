import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { isPage, listFiles, packedPath, type Packing, PACKINGS } from "./packing.ts";

export type Encoding = Packing | "identity";
type Bytes = Uint8Array<ArrayBuffer>;

export interface SiteFile {
  type: string;
  tag: string;
  /** Smallest first. An encoding that saves nothing is left out. */
  bodies: Map<Encoding, Bytes>;
}

/** The whole build, by path. */
export interface Build {
  /** As HTML, since each is completed for its request. */
  pages: Map<string, string>;
  files: Map<string, SiteFile>;
}

export function loadBuild(clientDir: string): Build {
  const build: Build = { pages: new Map(), files: new Map() };
  for (const path of listFiles(clientDir)) {
    const address = "/" + path.replaceAll(sep, "/"), content = readFileSync(join(clientDir, path));
    if (isPage(path)) {
      build.pages.set(address, content.toString());
    } else {
      const read = (packing: Packing): Uint8Array =>
        readFileSync(packedPath(clientDir, path, packing));
      build.files.set(address, toFile(path, content, PACKINGS.map((one) => [one, read(one)])));
    }
  }
  return build;
}

/** A page with `head` added to its head. It is small, so brotli would save little for its time. */
export function completePage(page: string, head: string): SiteFile {
  const content = new TextEncoder().encode(page.replace("</head>", () => `${head}</head>`));
  return toFile("page.html", content, [["gzip", gzipSync(content)]]);
}

function toFile(path: string, content: Uint8Array, packed: [Packing, Uint8Array][]): SiteFile {
  const smaller = packed.filter(([, body]) => body.length < content.length)
    .sort(([, a], [, b]) => a.length - b.length);
  const bodies = [...smaller, ["identity", content] as const];
  return {
    type: getMimeType(path) ?? "application/octet-stream",
    tag: `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 16)}"`,
    bodies: new Map(bodies.map(([encoding, body]) => [encoding, new Uint8Array(body)])),
  };
}
