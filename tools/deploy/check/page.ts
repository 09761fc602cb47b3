/** Loads the game's page, and reads from it what a browser would. */
import { Fault } from "./fault.ts";
import { request } from "./http.ts";

export interface Page {
  apiUrl: string;
  /** The origins and schemes that the page's security policy lets it connect to, if it has one. */
  connectable?: string[];
}

export async function loadPage(address: string): Promise<Page> {
  const { status, headers, url, text } = await request(address);
  if (status >= 500) {
    throw new Fault(
      `${address} answered ${status}.`,
      "The site's machine is stopped or cannot start. Its log says why (`fly logs`).",
    );
  }
  const script = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(text)?.[1];
  if (status !== 200 || !script) {
    throw new Fault(
      `${address} answered ${status}, and not with Coil's page.`,
      "That is not the site's address. It may be the arenas' or the API's.",
    );
  }
  const code = await request(new URL(script, url).href);
  if (code.status !== 200) {
    throw new Fault(
      `The page's script, ${script}, answered ${code.status}.`,
      "Two builds are being served, by a deploy of the site that has not finished.",
    );
  }
  // Run locally, the page names no backend, and the API has the site's own origin.
  const backend = /<meta name="coil-backend" content="([^"]+)"/.exec(text)?.[1] ?? url;
  const policy = headers.get("Content-Security-Policy") ?? "";
  return {
    apiUrl: new URL("/functions/v1/api", backend).href,
    connectable: /connect-src ([^;]+)/.exec(policy)?.[1].split(" "),
  };
}

export function checkMayConnect({ connectable }: Page, arenaUrl: string): void {
  const { origin, protocol } = new URL(arenaUrl);
  if (connectable && !connectable.includes(origin) && !connectable.includes(protocol)) {
    throw new Fault(
      `The page's security policy keeps browsers from the arena at ${origin}.`,
      "The site and the arenas have different values of COIL_PUBLIC_URL.",
    );
  }
}
