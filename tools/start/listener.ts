import { networkInterfaces } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { originOf } from "./flags.ts";
import { LOOPBACK_OF_WILDCARD, networkAddresses } from "./network.ts";

/** How long requests in progress get to finish. */
const FINISH_MS = 1_000;

type Handler = Deno.ServeHandler<Deno.NetAddr>;

export interface Listener {
  /** Where this machine reaches the server. */
  origin: string;
  /** Where other devices do, the likeliest first. */
  networkOrigins: string[];
  /** Requests that come before this call wait for it. */
  serve(handler: Handler): void;
  close(): Promise<void>;
}

/** Takes the port at once, so that a taken one is reported before any slow work. */
export function listen(host: string, port: number): Listener {
  const handler = Promise.withResolvers<Handler>();
  let server: Deno.HttpServer<Deno.NetAddr>;
  try {
    server = Deno.serve(
      { hostname: host, port, onListen() {} },
      async (request, info) => (await handler.promise)(request, info),
    );
  } catch (error) {
    throw new Error(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${(error as Error).message}`,
    );
  }

  const loopback = LOOPBACK_OF_WILDCARD.get(host);
  const interfaces = Object.values(networkInterfaces()).flatMap((all) => all ?? []);
  return {
    origin: originOf(loopback ?? host, server.addr.port),
    networkOrigins: networkAddresses(server.addr.hostname, interfaces)
      .map((address) => originOf(address, server.addr.port)),
    serve: handler.resolve,
    close: () => Promise.race([server.shutdown(), delay(FINISH_MS)]),
  };
}
