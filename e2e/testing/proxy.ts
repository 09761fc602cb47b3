// A bad signal between a browser and a Coil on this machine.
//
//   browser ─▶ wire ─▶ HTTP proxy ─▶ pages and API
//   browser ─▶ wire ───────────────▶ arena
//
// A wire delays, stalls or cuts TCP. The HTTP proxy can fail the API alone or lose a reply, and it
// puts a wire's address in each answer of /play and /watch.
import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { json } from "node:stream/consumers";

const HOST = "127.0.0.1";

/**
 * Stands in front of the Coil at `url`, on loopback. Open the proxy's own `url` instead. Each way takes
 * half of `roundTripMs` and up to `jitterMs` more, and bytes keep their order.
 */
export async function openProxy(url: string, { roundTripMs = 0, jitterMs = 0 } = {}) {
  const servers: Server[] = [], sockets = new Set<Socket>(), lanes = new Set<() => void>();
  const arenaWires = new Map<number, Promise<number>>();
  let state = "up", seed = 1, replyToLose: { route: string; unplug: boolean } | undefined;
  const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;

  async function listen(server: Server) {
    servers.push(server);
    await once(server.listen(0, HOST), "listening");
    return (server.address() as AddressInfo).port;
  }

  /** Carries one direction of a connection. Its end travels like its bytes. */
  function lane(from: Socket, to: Socket) {
    const queue: { bytes?: Uint8Array; atMs: number }[] = [];
    let timer: ReturnType<typeof setTimeout>;
    const deliver = () => {
      clearTimeout(timer);
      while (state !== "stalled" && queue.length > 0) {
        const waitMs = queue[0].atMs - performance.now();
        if (waitMs > 0) return void (timer = setTimeout(deliver, waitMs));
        const { bytes } = queue.shift()!;
        if (bytes) to.write(bytes);
        else to.end();
      }
    };
    const carry = (bytes?: Uint8Array) => {
      const delayMs = proxy.roundTripMs / 2 + proxy.jitterMs * random();
      queue.push({ bytes, atMs: performance.now() + delayMs });
      deliver();
    };
    sockets.add(from);
    lanes.add(deliver);
    from.setNoDelay(true);
    from.on("data", carry).on("error", () => {}).on("close", () => {
      sockets.delete(from);
      if (!to.destroyed) carry(undefined);
    });
    to.on("close", () => {
      queue.length = 0;
      clearTimeout(timer);
      lanes.delete(deliver);
    });
  }

  const wire = (port: number, refuses = () => false) =>
    listen(createServer((near) => {
      if (state === "down" || refuses()) return void near.destroy();
      const far = connect(port, HOST);
      lane(near, far);
      lane(far, near);
    }));

  async function reroute(answer: { url: string }, host: string) {
    const arena = new URL(answer.url), port = Number(arena.port);
    if (!arenaWires.has(port)) arenaWires.set(port, wire(port, () => proxy.arenasDown));
    arena.hostname = new URL(`http://${host}`).hostname;
    arena.port = `${await arenaWires.get(port)}`;
    return JSON.stringify({ ...answer, url: arena.href });
  }

  const http = createHttpServer((asked, reply) => {
    const { method, url: path = "", headers } = asked, ticketed = /\/api\/(play|watch)$/.test(path);
    if (proxy.apiDown && path.startsWith("/functions/")) return void reply.writeHead(502).end();
    if (ticketed) delete headers["accept-encoding"];
    const target = {
      host: HOST,
      port: new URL(proxy.target).port,
      method,
      path,
      headers,
      agent: false,
    };
    asked.pipe(
      request(target, async (answer) => {
        if (replyToLose?.route === `${method} ${path.replace(/^\/\w+\/v1(\/api)?|\?.*/g, "")}`) {
          if (replyToLose.unplug) proxy.unplug();
          replyToLose = undefined;
          answer.resume();
          return reply.destroy();
        }
        if (!ticketed || answer.statusCode !== 200) {
          return answer.pipe(reply.writeHead(answer.statusCode!, answer.headers));
        }
        const body = await reroute(await json(answer) as { url: string }, headers.host!);
        reply.writeHead(200, { "content-type": "application/json" }).end(body);
      }).on("error", () => reply.destroy()),
    );
  });

  const proxy = {
    /** The address for the browser to open. */
    url: "",
    /** The Coil behind the proxy. Another one there is another database at the same address. */
    target: url,
    roundTripMs,
    jitterMs,
    /** While true, the API answers 502. Pages and arenas go on. */
    apiDown: false,
    /** While true, each new connection to an arena breaks. Open ones go on. */
    arenasDown: false,
    /** The arena's own address for one that leads through the proxy. */
    async direct(proxied: string) {
      const arena = new URL(proxied), { port } = arena;
      for (const [far, near] of arenaWires) if (`${await near}` === port) arena.port = `${far}`;
      return arena;
    },
    /**
     * The next call of a route of the API or Auth, such as "POST /signup", is carried out, and its
     * connection then breaks. Unless `unplug` is false, so does every other until `restore`.
     */
    loseReply(route: string, { unplug = true } = {}) {
      if (replyToLose) {
        throw new Error(`Cannot lose another reply: ${replyToLose.route} was never called`);
      }
      replyToLose = { route, unplug };
    },
    /** Holds every byte, and closes nothing, until `restore`. */
    stall() {
      state = "stalled";
    },
    /** Breaks every connection. New ones get through. */
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    /** Breaks every connection, and each new one until `restore`. */
    unplug() {
      state = "down";
      proxy.cut();
    },
    /** Ends a `stall` or an `unplug`. */
    restore() {
      state = "up";
      for (const deliver of lanes) deliver();
    },
    async [Symbol.asyncDispose]() {
      proxy.unplug();
      http.closeAllConnections();
      await Promise.all(servers.map((server) => once(server.close(), "close")));
    },
  };
  proxy.url = `http://${HOST}:${await wire(await listen(http))}`;
  return proxy;
}
