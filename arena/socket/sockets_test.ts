// How bytes come and go. Both paths must do the same.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { CLOSE_CODES } from "../../protocol/wire/refusals.ts";
import { frame, testEachPath } from "../testing/links.ts";
import { FRAGMENTS_MAX, MESSAGE_BYTES_MAX } from "./limits.ts";
import { LAG_DROP_TICKS } from "./link.ts";
import { outgoing } from "./outgoing.ts";

const input = (heading) => frame(0x82, [heading, 0, 0]);
const zeros = (length) => Array(length).fill(0);
/** An input in this many fragments, of which all but the first and last are empty. */
const fragments = (count) =>
  Buffer.concat([frame(0x02, [5]), ...zeros(count - 2).map(() => frame(0)), frame(0x80, [0, 0])]);
const closeFrame = (reason, code = CLOSE_CODES[reason]) =>
  Buffer.of(0x88, 2 + reason.length, code >> 8, code, ...Buffer.from(reason));

/** Sends until the kernel takes no more, and returns what was sent. */
function stall({ client, send }) {
  const sent = [];
  client.ws.pause();
  while (send(sent.length % 2, 60_000)) sent.push(Buffer.alloc(60_000, sent.length % 2));
  return sent;
}

testEachPath("frames may be split at any byte, whatever other links send", async (server) => {
  const bytes = Buffer.concat([
    input(1),
    frame(0x02, [2]),
    frame(0x89, [7, 8]),
    frame(0x80, [0, 0]),
    // Lengths may take more bytes than they need.
    Buffer.of(0x82, 0xfe, 0, 3, ...zeros(4), 3, 0, 0),
    Buffer.of(0x82, 0xff, ...zeros(7), 3, ...zeros(4), 4, 0, 0),
  ]);
  const split = await server.connect(), other = await server.connect();
  const splits = [...bytes.keys()].map((at) => [bytes.subarray(0, at), bytes.subarray(at)]);
  let tick = 0;
  for (const parts of [...splits, [...bytes].map((byte) => Buffer.of(byte))]) {
    for (const part of parts) {
      split.socket.write(part);
      other.socket.write(input(9));
      await server.until(() => other.heard.pop() === 9);
    }
    await server.until(() => split.heard.length >= 4);
    assert.deepEqual(split.heard.splice(0), [1, 2, 3, 4]);
    for (const { link } of [split, other]) link.ready(tick += 10);
  }
  await server.until(() => split.frames().length === 4 * (splits.length + 1));
  assert.equal(split.frames().toString("hex"), "8a020708".repeat(splits.length + 1));
});

testEachPath("frames that come during the handshake are each read once", async (server) => {
  const early = Buffer.concat([input(0), frame(0x89, [7])]), count = 200;
  const { frames, heard } = await server.connect(early, async (socket) => {
    for (let heading = 1; heading < count; heading++) {
      socket.write(input(heading));
      await server.turn();
    }
  });
  await server.until(() => heard.length >= count && frames().length > 0);
  assert.deepEqual([heard, frames()], [[...Array(count).keys()], Buffer.of(0x8a, 1, 7)]);
});

testEachPath("a long burst is read to its end, and then the peer's end", async (server) => {
  const { heard, socket } = await server.connect();
  socket.end(Buffer.concat([...zeros(300).map(() => frame(0x8a, zeros(125))), input(1)]));
  await server.until(() => heard.includes("dropped"));
  assert.deepEqual(heard, [1, "dropped"]);
});

testEachPath("each bad frame is refused by name, and nothing after it is read", async (server) => {
  const cases = [
    ["frame_invalid", Buffer.of(0x82, 3, 1, 0, 0)],
    ["frame_invalid", frame(0xc2, zeros(3))],
    ["frame_invalid", frame(0x83)],
    ["frame_invalid", frame(0x80, zeros(3))],
    ["frame_invalid", frame(0x02, [1])],
    ["frame_invalid", frame(0x09)],
    ["frame_invalid", Buffer.of(0x89, 0xfe, 0, 126)],
    ["frame_invalid", frame(0x88, [3])],
    ["frame_invalid", frame(0x88, [1005 >> 8, 1005 & 255])],
    ["text_message", frame(0x81, [0xff, 0, 0])],
    ["message_fragmented", fragments(FRAGMENTS_MAX + 1)],
    ["input_malformed", frame(0x82)],
    ["input_malformed", frame(0x82, zeros(MESSAGE_BYTES_MAX))],
    ["message_too_large", frame(0x82, zeros(MESSAGE_BYTES_MAX + 1))],
    ["message_too_large", Buffer.of(...frame(2, zeros(MESSAGE_BYTES_MAX)), ...frame(0x80, [0]))],
    ["message_too_large", Buffer.of(0x82, 0xff, ...Array(8).fill(255))],
  ];
  for (const [reason, bytes] of cases) {
    const { frames, heard, refusals, socket } = await server.connect();
    socket.write(Buffer.concat([fragments(FRAGMENTS_MAX), bytes, input(1)]));
    await server.until(() => frames().length > 0);
    assert.deepEqual([frames(), heard, refusals], [closeFrame(reason), [5, "dropped"], [reason]]);
  }
});

testEachPath("a peer's close is echoed, and only code 1000 means that it left", async (server) => {
  const cases = [[[3, 232], "left"], [[3, 233, 98], "dropped"], [[15, 170], "dropped"], [
    [],
    "dropped",
  ]];
  for (const [payload, word] of cases) {
    const { frames, heard, refusals, socket } = await server.connect();
    socket.write(Buffer.concat([frame(0x88, payload), input(1)]));
    await server.until(() => socket.readableEnded);
    const echo = Buffer.of(0x88, payload.length, ...payload);
    assert.deepEqual([frames(), heard, refusals], [echo, [word], []]);
  }
});

testEachPath("a reset drops the link, and sending into it does no harm", async (server) => {
  const { heard, refusals, send, socket } = await server.connect();
  socket.resetAndDestroy();
  await server.until(() => (send(0), send(0), heard.length > 0));
  assert.deepEqual([heard, refusals, send(0)], [["dropped"], [], false]);
});

testEachPath("a stalled reader later gets every byte in order, and then more", async (server) => {
  const stalled = await server.dial(), other = await server.dial(), sent = stall(stalled);
  let pongs = 0;
  // Neither another link's message nor a pong may land in the middle of the one that waits.
  assert.ok(other.send(2, 60_000));
  stalled.client.ws.on("pong", () => pongs++).ping();
  stalled.client.steer({ heading: 1 });
  await server.until(() => stalled.heard.length > 0);

  stalled.client.ws.resume();
  await server.until(() => stalled.send(3));
  await server.until(() => stalled.messages.length > sent.length);
  assert.ok(Buffer.concat(stalled.messages).equals(Buffer.concat([...sent, Buffer.of(3)])));
  assert.equal(pongs, 1);
});

testEachPath(
  "a tick's messages arrive whole when they are more than the slab holds",
  async (server) => {
    const peers = [], length = 60_000;
    while (peers.length * length <= outgoing.slab.length) peers.push(await server.dial());
    peers.forEach(({ link }, i) => {
      assert.ok(link.ready(0));
      const out = link.begin();
      out.bytes.fill(i, out.at, out.at += length);
      link.finish(length);
    });
    outgoing.flush();
    await server.until(() => peers.every(({ messages }) => messages.length > 0));
    peers.forEach(({ messages }, i) => assert.deepEqual(messages, [Buffer.alloc(length, i)]));
  },
);

testEachPath("peers that never read or never close are cut off", async (server) => {
  const stalled = await server.dial(), halfShut = await server.dial();
  const mute = await server.connect();
  for (const pair of [stalled, halfShut]) stall(pair);
  halfShut.client.socket.end();
  for (const { send } of [stalled, halfShut]) send(2 + LAG_DROP_TICKS);
  mute.link.refuse("idle");
  await server.close();
  assert.deepEqual(stalled.refusals, ["unresponsive"]);
  await server.until(() => mute.socket.readableEnded);
  assert.deepEqual(mute.frames(), closeFrame("idle"));
});

testEachPath("a closed link cannot touch the sockets that get its descriptor", async (server) => {
  const old = [], next = [];
  while (old.length < 10) old.push(await server.connect());
  // Each ends in the middle of a frame.
  for (const { socket } of old) socket.end(input(1).subarray(0, 7));
  await server.until(() => old.every(({ heard, socket }) => heard.length > 0 && socket.closed));
  while (next.length < 20) next.push(await server.connect());

  for (const { link } of old) {
    link.begin().uint(66);
    link.finish(0);
    link.refuse("banned");
  }
  next.forEach(({ send, socket }, i) => (send(i), socket.write(input(i))));
  await server.until(() => next.every(({ frames, heard }) => heard.length && frames().length));
  next.forEach(({ frames, heard }, i) =>
    assert.deepEqual([frames(), heard], [Buffer.of(0x82, 1, i), [i]])
  );
  for (const { heard } of old) assert.deepEqual(heard, ["dropped"]);
});
