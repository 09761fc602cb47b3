import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocketServer } from "ws";
import { until } from "../../../testing/until.ts";
import { Crowd } from "./crowd.ts";

Deno.test("only inputs that were sent are counted", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, { url }) => {
    socket.on("error", () => {}).send(Uint8Array.of(0));
    if (url === "/served") socket.send(Uint8Array.of(1));
  });
  await once(server, "listening");
  const crowd = new Crowd();
  const connect = (path) =>
    crowd.connect(`ws://127.0.0.1:${server.address().port}/${path}`, () => ({ see() {} }));
  try {
    const starved = await connect("starved"), served = await connect("served");
    await until(() => served.sequence >= 2);
    assert.deepEqual([starved.sequence, crowd.inputs], [0, served.sequence]);
  } finally {
    crowd.stop();
    await new Promise((resolve) => server.close(resolve));
  }
});
