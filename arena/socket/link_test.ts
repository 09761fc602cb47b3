// The rules of a link, with the ticks driven by the test so that seconds of lag take no time.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { once } from "node:events";
import { CLOSE_CODES } from "../../protocol/wire/refusals.ts";
import { frame, testEachPath } from "../testing/links.ts";
import { LAG_DROP_TICKS, LAG_SKIP_TICKS, MESSAGE_BURST_MAX, QUIET_TICKS } from "./link.ts";

testEachPath("messages of every length class arrive whole", async (server) => {
  const { messages, send } = await server.dial(), lengths = [1, 125, 126, 255, 256, 65_535];
  for (const length of lengths) await server.until(() => send(7, length));
  await server.until(() => messages.length === lengths.length);
  assert.deepEqual(messages, lengths.map((length) => Buffer.alloc(length, 7)));
});

testEachPath("a late pong stops snapshots until it comes, or ends the link", async (server) => {
  const { client, heard, send } = await server.dial({ autoPong: false });
  const pinged = once(client.ws, "ping");
  for (const tick of [0, QUIET_TICKS, QUIET_TICKS + LAG_SKIP_TICKS]) {
    await server.until(() => send(tick));
  }
  await pinged;
  assert.ok(!send(200));
  client.ws.pong();
  await server.until(() => send(200));
  assert.deepEqual(heard, ["lagging", "caught up"]);

  assert.ok(!send(201 + LAG_DROP_TICKS));
  assert.deepEqual(await client.closed, [4022, "unresponsive"]);
});

testEachPath("a burst after a stall is taken, and so is sixty a second", async (server) => {
  const { client, heard, link } = await server.dial();
  for (const [tick, count] of [[0, MESSAGE_BURST_MAX], [30, 60], [60, 60]]) {
    link.ready(tick);
    for (let i = 0; i < count; i++) client.steer({ heading: 1 });
    await server.until(() => heard.length >= count);
    assert.deepEqual(heard.splice(0), Array(count).fill(1));
  }
  client.steer({ heading: 0 });
  assert.deepEqual(await client.closed, [4021, "too_many_messages"]);
  assert.deepEqual(heard, ["dropped"]);
});

testEachPath("a burst of pings is answered, and one too many has a close code", async (server) => {
  const { client } = await server.dial(), pongs = [];
  client.ws.on("pong", (payload) => pongs.push(payload.readUInt16BE()));
  const pings = Array.from(
    { length: MESSAGE_BURST_MAX + 1 },
    (_, i) => frame(0x89, [i >> 8, i & 255]),
  );
  client.socket.write(Buffer.concat(pings));
  assert.deepEqual(await client.closed, [4021, "too_many_messages"]);
  assert.deepEqual(pongs, [...Array(MESSAGE_BURST_MAX).keys()]);
});

testEachPath("every refusal arrives with its code, after a message that waits", async (server) => {
  const ends = [];
  for (const reason of Object.keys(CLOSE_CODES)) {
    const { client, heard, link, messages, refusals } = await server.dial();
    link.begin().uint(9);
    link.finish(0);
    link.refuse(reason);
    link.refuse("full");
    assert.deepEqual([heard, refusals, link.ready(0)], [["dropped"], [reason], false]);
    ends.push(client.closed.then((closed) => [...closed, messages]));
  }
  assert.deepEqual(
    await Promise.all(ends),
    Object.entries(CLOSE_CODES).map(([reason, code]) => [code, reason, [Buffer.of(9)]]),
  );
});
