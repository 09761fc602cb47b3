import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { isPage, listFiles, packedPath, type Packing, PACKINGS, packPage } from "./packing.ts";

export type Encoding = Packing | "identity";
type Bytes = Uint8Array<ArrayBuffer>;

export interface SiteFile {
  type: string;
  tag: string;
  /** Smallest first. An encoding that saves nothing is left out. */
  bodies: Map<Encoding, Bytes>;
}

/** Reads the whole build, by path. `head` is added to the head of each page. */
export function loadFiles(clientDir: string, head: string): Map<string, SiteFile> {
  return new Map(
    listFiles(clientDir).map((path) => [
      "/" + path.replaceAll(sep, "/"),
      loadFile(clientDir, path, head),
    ]),
  );
}

function loadFile(clientDir: string, path: string, head: string): SiteFile {
  const stored = readFileSync(join(clientDir, path));
  const content = isPage(path)
    ? new TextEncoder().encode(stored.toString().replace("</title>", () => `</title>${head}`))
    : new Uint8Array(stored);
  const bodies: [Encoding, Bytes][] = [["identity", content]];
  for (const packing of PACKINGS) {
    const packed = isPage(path)
      ? packPage(content, packing)
      : readFileSync(packedPath(clientDir, path, packing));
    if (packed.length < content.length) bodies.push([packing, new Uint8Array(packed)]);
  }
  return {
    type: getMimeType(path) ?? "application/octet-stream",
    tag: `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 16)}"`,
    bodies: new Map(bodies.sort(([, a], [, b]) => a.length - b.length)),
  };
}
