// The recipe on Bun's own WebSocket server, which is uWebSockets.
import { Harness } from "../harness.ts";
import { Recipe } from "../recipe.ts";

interface Socket {
  data: { id: number };
  sendBinary(bytes: Uint8Array): number;
  close(): void;
}

/** Bun's own types clash with Deno's, so the little that is used is declared here. */
declare const Bun: { serve(options: object): { port: number } };

const harness = new Harness(), { aim } = harness.game;
const recipe = new Recipe<Socket>(harness, (socket, bytes) => {
  // Bun copies whatever it cannot write at once.
  socket.sendBinary(bytes);
  return false;
});

const { port } = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: (request: Request, server: { upgrade(request: Request, options: object): boolean }) =>
    server.upgrade(request, { data: { id: 0 } }) ? undefined : new Response(null, { status: 426 }),
  websocket: {
    perMessageDeflate: false,
    sendPings: false,
    idleTimeout: 0,
    open(socket: Socket): void {
      const id = recipe.seat(socket);
      if (id === undefined) socket.close();
      else socket.data.id = id;
    },
    message(socket: Socket, input: Uint8Array): void {
      aim[socket.data.id] = input[0];
    },
  },
});
harness.announce(port);
