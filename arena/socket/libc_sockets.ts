// The path for Linux. `ws` does the handshake, and then the socket is taken from Deno, to be read
// and written through libc once a tick. No callback, stream or promise is spent on a message.
import type { Socket } from "node:net";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { TICK_MS } from "../../protocol/motion/motion.ts";
import { Libc } from "./libc.ts";
import { type Carrier, LibcLink } from "./libc_link.ts";
import type { Link } from "./link.ts";
import { outgoing } from "./outgoing.ts";
import type { Sockets, Upgrade } from "./sockets.ts";

/** While nothing ticks, as when the arena is stopping, the sockets are read this often. */
const UNTICKED_READ_MS = 2 * TICK_MS;

export class LibcSockets implements Sockets, Carrier {
  linkCount = 0;
  readonly libc = new Libc(outgoing.slab);
  readonly blocked = new Set<LibcLink>();
  private readonly handshakes = new WebSocketServer({ noServer: true, clientTracking: false });
  private onEmpty: (() => void) | undefined;
  private ticking = false;
  private readonly timer = setInterval(() => {
    if (!this.ticking) this.serve();
    this.ticking = false;
  }, UNTICKED_READ_MS);

  upgrade(
    { request, socket, head, origin, onRefusal }: Upgrade,
    onLink: (link: Link) => void,
  ): void {
    this.handshakes.handleUpgrade(request, socket, head, () => {
      // `ws` must see no frame. An empty write ends after the handshake's answer has gone.
      socket.pause().removeAllListeners("data").write("", () => {
        const early: Uint8Array | null = socket.read(socket.readableLength);
        const fd = takeDescriptor(socket);
        if (fd < 0) return;
        const link = new LibcLink(this, fd, origin, onRefusal);
        this.linkCount++;
        if (!this.libc.add(fd, link)) return link.end();
        onLink(link);
        if (early) link.receive(early, early.length);
      });
    });
  }

  read(): void {
    this.ticking = true;
    this.serve();
  }

  onReleased(): void {
    if (--this.linkCount === 0) this.onEmpty?.();
  }

  async close(): Promise<void> {
    if (this.linkCount > 0) await new Promise<void>((resolve) => this.onEmpty = resolve);
    clearInterval(this.timer);
    this.libc.close();
  }

  private serve(): void {
    this.libc.poll();
    for (const link of this.blocked) link.retry();
  }
}

/**
 * Returns a duplicate of the socket's descriptor, or -1, and has Deno close its own. `fdForIpc` is
 * not documented, so the tests check this in the pinned Deno.
 */
function takeDescriptor(socket: Socket): number {
  const { _handle } = socket as Socket & { _handle: { fdForIpc(): number } | null };
  const fd = _handle?.fdForIpc() ?? -1;
  socket.destroy();
  return fd;
}
