// The addresses of the game's screens. The build lists them, and the site serves its page at each.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LIST = ".addresses.json";

/** Each pattern is a pathname for `URLPattern`. */
export function writeAddresses(clientDir: string, patterns: string[]): void {
  writeFileSync(join(clientDir, LIST), JSON.stringify(patterns));
}

/** Gives the test of whether a URL is a screen's. As in the client, a last slash is ignored. */
export function readAddresses(clientDir: string): (url: string) => boolean {
  const listed: string[] = JSON.parse(readFileSync(join(clientDir, LIST), "utf8"));
  const patterns = listed.map((pattern) => new URLPattern({ pathname: `${pattern}{/}?` }));
  return (url) => patterns.some((pattern) => pattern.test(url));
}
