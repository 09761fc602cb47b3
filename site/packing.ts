// Compressing the client takes a second, so the build does it and no start has to.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

export const PACKINGS = ["br", "gzip"] as const;
export type Packing = typeof PACKINGS[number];

const PACKED_DIR = ".packed";
const GZIP_OPTIONS = { level: 9 };

/** The paths of the files to serve. A name that starts with a dot is private to the build. */
export function listFiles(clientDir: string): string[] {
  return readdirSync(clientDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(clientDir, join(entry.parentPath, entry.name)))
    .filter((path) => !path.split(sep).some((name) => name.startsWith(".")));
}

/** A page is completed for each request, and so can be compressed only then. */
export function isPage(path: string): boolean {
  return path.endsWith(".html");
}

export function packedPath(clientDir: string, path: string, packing: Packing): string {
  return join(clientDir, PACKED_DIR, packing, path);
}

/** Stores every file but the pages in each packing, using all cores. */
export async function packFiles(clientDir: string): Promise<void> {
  rmSync(join(clientDir, PACKED_DIR), { recursive: true, force: true });
  const paths = listFiles(clientDir).filter((path) => !isPage(path));
  await Promise.all(paths.flatMap((path) =>
    PACKINGS.map(async (packing) => {
      const content = readFileSync(join(clientDir, path));
      const packed = packing === "br"
        ? await promisify(brotliCompress)(content)
        : await promisify(gzip)(content, GZIP_OPTIONS);
      const target = packedPath(clientDir, path, packing);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, packed);
    })
  ));
}
