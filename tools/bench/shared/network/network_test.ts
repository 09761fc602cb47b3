import assert from "node:assert/strict";
import { once } from "node:events";
import { Sender, WebSocketServer } from "ws";
import { LinuxNetwork } from "./linux_network.ts";
import { portableNetwork } from "./network.ts";

const networks = { portable: portableNetwork };
if (Deno.build.os === "linux") networks.linux = new LinuxNetwork();

for (const [name, network] of Object.entries(networks)) {
  const turnUntil = async (check) => {
    while (!check()) await new Promise((resolve) => network.turn(resolve));
  };
  const dial = (port) => {
    const heard = { messages: [], pings: 0 };
    heard.line = network.dial(`ws://127.0.0.1:${port}/`, {
      onMessage: (message) => heard.messages.push([...message]),
      onPing: () => heard.pings++,
      onClose: (reason) => heard.reason = reason,
    });
    return heard;
  };

  Deno.test(`the ${name} network keeps lines apart, however their frames are cut`, async () => {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }), peers = [];
    server.on("connection", (link, { socket }) => peers.push({ link, socket }));
    await once(server, "listening");
    const { port } = server.address(), first = dial(port);
    await turnUntil(() => peers.length === 1);
    const second = dial(port);
    await turnUntil(() => peers.length === 2);

    const long = Array.from({ length: 300 }, (_, i) => i & 255);
    const frame = Buffer.concat(Sender.frame(Buffer.from(long), { fin: true, opcode: 2 }));
    let sent = 0;
    for (const [from, to] of [[0, 1], [1, 3], [3, 100], [100, frame.length]]) {
      peers[0].socket.write(frame.subarray(from, to));
      peers[1].link.send(Uint8Array.of(sent++));
      await turnUntil(() => second.messages.length === sent);
    }
    await turnUntil(() => first.messages.length > 0);
    assert.deepEqual(first.messages, [long]);
    assert.deepEqual(second.messages, [[0], [1], [2], [3]]);

    const answers = [];
    peers[0].link.on("pong", () => answers.push("pong")).on("message", (m) => answers.push([...m]));
    first.line.send(Uint8Array.of(7, 8, 9));
    peers[0].link.ping();
    await turnUntil(() => answers.length === 2);
    assert.deepEqual(answers, [[7, 8, 9], "pong"]);
    assert.equal(first.pings, 1);

    peers[0].link.close(4000, "full");
    peers[1].link.terminate();
    await turnUntil(() => "reason" in first && "reason" in second);
    assert.deepEqual([first.reason, second.reason], ["full", ""]);

    await new Promise((resolve) => server.close(resolve));
    const refused = dial(port);
    await turnUntil(() => "reason" in refused);
    assert.deepEqual(refused.messages, []);
  });
}
