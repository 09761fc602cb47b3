import { Hono } from "hono";
import { originOf } from "../../arena/socket/origin.ts";
import { createAuthFront } from "./auth_front.ts";
import type { Stack } from "./stack.ts";

const FUNCTIONS_PREFIX = "/functions/v1";

export type GatewayEnv = { Bindings: { remoteAddr: { hostname: string } } };

interface EdgeFunction {
  fetch(request: Request, caller: { address: string | null }): Response | Promise<Response>;
}

/**
 * The two parts of Supabase that a browser may reach. The rest of Lite stays unrouted, because it
 * grants every role every table and answers `/_system` without a key.
 */
export function createGateway(
  stack: Stack,
  api: EdgeFunction,
  now: () => number = () => performance.now(),
): Hono<GatewayEnv> {
  const auth = createAuthFront(stack, now);
  // There is no proxy in front, so forwarding headers are ignored.
  const networkOf = ({ remoteAddr }: GatewayEnv["Bindings"]) =>
    originOf(remoteAddr.hostname, {}, false);
  return new Hono<GatewayEnv>()
    .all("/auth/v1/*", (c) => auth.fetch(forward(c.req.raw, ""), { network: networkOf(c.env) }))
    .all(`${FUNCTIONS_PREFIX}/*`, (c) => {
      const address = networkOf(c.env) ? c.env.remoteAddr.hostname.split("%")[0] : null;
      return api.fetch(forward(c.req.raw, FUNCTIONS_PREFIX), { address });
    });
}

/** Copies a request without `prefix`, and without its signal, which Deno warns about reading. */
function forward({ url, method, headers, body }: Request, prefix: string): Request {
  const target = new URL(url);
  target.pathname = target.pathname.slice(prefix.length);
  return new Request(target, { method, headers, body });
}
