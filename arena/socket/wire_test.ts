// What wire.ts relies on in Deno's socket handles, on real sockets.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { until } from "../../tools/testing/until.ts";
import { READ_BYTES_MAX, Wire, write } from "./wire.ts";

/** Takes text until it meets a "!". */
class Picky extends Wire {
  taken = "";

  take(bytes, length) {
    const text = new TextDecoder().decode(bytes.subarray(0, length));
    if (text.includes("!")) return false;
    this.taken += text;
    return true;
  }
}

async function wired(early = "") {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const peer = connect(server.address().port, "127.0.0.1").on("error", () => {});
  const [socket] = await once(server, "connection");
  peer.write(early);
  await until(() => socket.readableLength === early.length);
  const pair = {
    peer,
    socket: socket.on("error", () => {}),
    wire: new Picky(socket),
    streamed: "",
    listen: () => socket.on("data", (bytes) => pair.streamed += bytes),
    async [Symbol.asyncDispose]() {
      peer.destroy();
      socket.destroy();
      await once(server.close(), "close");
    },
  };
  return pair;
}

Deno.test("bytes are taken until some are declined, and the stream gets the rest and the end", async () => {
  await using pair = await wired();
  const { peer, socket, wire } = pair;
  pair.listen();
  peer.write("one");
  await until(() => wire.taken === "one");
  peer.write("!");
  await until(() => pair.streamed === "!");
  peer.end("two");
  await once(socket, "end");
  assert.deepEqual([wire.taken, pair.streamed], ["one", "!two"]);
});

Deno.test("nothing overtakes bytes that the stream already holds", async () => {
  await using pair = await wired("early");
  pair.listen();
  pair.peer.end(", late");
  await once(pair.socket, "end");
  assert.deepEqual([pair.wire.taken, pair.streamed], ["", "early, late"]);
});

Deno.test("a stream that is not read holds a flood back, and loses none of it", async () => {
  await using pair = await wired();
  const { peer, socket, wire } = pair, flood = "!0123456789".repeat(100_000);
  peer.end(flood);
  await until(() => !wire.handle.reading);
  await nextTurn();
  assert.ok(socket.readableLength <= socket.readableHighWaterMark + READ_BYTES_MAX);
  pair.listen();
  await once(socket, "end");
  assert.ok(pair.streamed === flood);
});

Deno.test("a write that must wait is known, and keeps its order with the stream's", async () => {
  await using pair = await wired();
  const { peer, socket, wire } = pair, chunks = [];
  let sent = 0;
  for (let whole = true; whole; sent += 50_000) {
    whole = write(wire.handle, new Uint8Array(50_000).fill(1));
  }
  assert.ok(wire.unsent);
  socket.end(Uint8Array.of(2));
  await once(peer.on("data", (chunk) => chunks.push(chunk)), "end");
  const received = Buffer.concat(chunks);
  assert.deepEqual([received.length, received.indexOf(2), wire.unsent], [
    sent + 1,
    sent,
    undefined,
  ]);
});

Deno.test("writing to a socket that either side has cut only closes it", async () => {
  for (const cut of [({ peer }) => peer.resetAndDestroy(), ({ socket }) => socket.destroy()]) {
    await using pair = await wired();
    const closed = new Promise((resolve) => pair.socket.on("close", resolve));
    cut(pair);
    for (let i = 0; i < 3; i++) write(pair.wire.handle, Uint8Array.of(1));
    await closed;
    assert.ok(write(pair.wire.handle, Uint8Array.of(1)));
    assert.ok(pair.socket.destroyed);
  }
});

Deno.test("a write does not overtake one that the stream has begun", async () => {
  await using pair = await wired();
  const { peer, socket, wire } = pair, chunks = [];
  let sent = 0;
  for (; socket.writableLength === 0; sent += 50_000) socket.write(new Uint8Array(50_000).fill(1));
  assert.ok(!write(wire.handle, Uint8Array.of(2)));
  socket.end();
  await once(peer.on("data", (chunk) => chunks.push(chunk)), "end");
  const received = Buffer.concat(chunks);
  assert.deepEqual([received.length, received.indexOf(2)], [sent + 1, sent]);
});

Deno.test("a closed socket's handle cannot write to the sockets that come after it", async () => {
  await using old = await wired();
  await once(old.socket.destroy(), "close");
  await using next = await wired();
  let heard = "";
  next.peer.on("data", (bytes) => heard += bytes);
  next.listen();
  write(old.wire.handle, Buffer.from("stale"));
  next.peer.end();
  await once(next.peer, "end");
  assert.deepEqual([heard, next.wire.taken, next.streamed], ["", "", ""]);
});

Deno.test("sockets that are readable together each get their own bytes", async () => {
  await using stack = new AsyncDisposableStack();
  const pairs = [];
  while (pairs.length < 20) pairs.push(stack.use(await wired()));
  const textOf = (i) => `${i % 2 ? "!" : ""}${i},`.repeat(READ_BYTES_MAX);
  await Promise.all(pairs.map(({ listen, peer, socket }, i) => {
    listen();
    peer.end(textOf(i));
    return once(socket, "end");
  }));
  pairs.forEach(({ streamed, wire }, i) => assert.ok(wire.taken + streamed === textOf(i)));
});
