// The addresses of the game's screens. The build lists them, and the site serves its page at each.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LIST = ".addresses.json";

export interface Address {
  /** A pathname for `URLPattern`. */
  pattern: string;
  /** HTML for the end of the page's head, which starts the download of the screen's own code. */
  head: string;
}

export function writeAddresses(clientDir: string, addresses: Address[]): void {
  writeFileSync(join(clientDir, LIST), JSON.stringify(addresses));
}

/** Gives the search for a URL's screen. As in the client, a last slash is ignored. */
export function readAddresses(clientDir: string): (url: string) => Address | undefined {
  const listed: Address[] = JSON.parse(readFileSync(join(clientDir, LIST), "utf8"));
  const patterns = listed.map(({ pattern }) => new URLPattern({ pathname: `${pattern}{/}?` }));
  return (url) => listed.find((_, index) => patterns[index].test(url));
}
