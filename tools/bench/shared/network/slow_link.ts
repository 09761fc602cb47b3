// A slow link for a whole browser: a SOCKS5 server that reaches nothing but this machine.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";

const HOST = "127.0.0.1";
const NO_LOGIN = Uint8Array.of(5, 0), CONNECTED = Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0);
const PACKET_BYTES = 1400;

export interface SlowLink extends AsyncDisposable {
  server: string;
}

/** All connections share each direction's rate, and each pays a round trip to open. */
export async function openSlowLink(kbitPerSecond: number, roundTripMs: number): Promise<SlowLink> {
  const sockets = new Set<Socket>();
  const direction = (): (from: Socket, to: Socket) => void => {
    let freeAtMs = 0;
    return (from, to) => {
      let delivered = Promise.resolve<unknown>(undefined);
      const carry = (bytes: number, deliver: () => unknown): void => {
        freeAtMs = Math.max(freeAtMs, performance.now()) + 8 * bytes / kbitPerSecond;
        const arrival = delay(Math.max(0, freeAtMs + roundTripMs / 2 - performance.now()));
        delivered = Promise.all([delivered, arrival]).then(deliver);
      };
      from.on("data", (bytes: Uint8Array) => {
        for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
          const packet = bytes.subarray(at, at + PACKET_BYTES);
          carry(packet.length, () => to.write(packet));
        }
      }).on("close", () => carry(0, () => to.end()));
    };
  };
  const up = direction(), down = direction();
  const keep = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.setNoDelay(true).on("error", () => {});
  };

  const server = createServer((near) =>
    keep(near).once("data", () => {
      near.write(NO_LOGIN);
      // Bytes: version, command, 0, kind of address, the name's length, the name, the port (2).
      near.once("data", async (request: Uint8Array) => {
        if (new TextDecoder().decode(request.subarray(5, -2)) !== HOST) return void near.destroy();
        const far = keep(connect(request.at(-2)! << 8 | request.at(-1)!, HOST));
        await delay(roundTripMs);
        near.write(CONNECTED);
        up(near, far);
        down(far, near);
      });
    })
  );
  await once(server.listen(0, HOST), "listening");
  return {
    server: `socks5://${HOST}:${(server.address() as AddressInfo).port}`,
    async [Symbol.asyncDispose](): Promise<void> {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
