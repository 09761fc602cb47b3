// Real sockets, with the ticks driven by the test so that seconds of lag take no time.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { importTicketKey, signTicket } from "../../protocol/http/tickets.ts";
import { dial } from "../testing/socket.ts";
import { Gate } from "./gate.ts";
import { LAG_DROP_TICKS, LAG_SKIP_TICKS, MESSAGE_BURST_MAX, QUIET_TICKS } from "./link.ts";
import { outgoing } from "./outgoing.ts";

async function linked(options) {
  const ticketKey = await importTicketKey("k".repeat(32)),
    { promise, resolve } = Promise.withResolvers();
  const join = (_, link) => resolve(link);
  const gate = await Gate.open({
    host: "127.0.0.1",
    port: 0,
    boot: "b",
    ticketKey,
    now: Date.now,
    join,
    waitingMax: 10,
    onRefusal: () => {},
  });
  const claims = { player: "p", nickname: "n", skin: 0, mode: "grow", boot: "b" };
  const client = dial(
    `ws://127.0.0.1:${gate.port}/?ticket=${await signTicket(ticketKey, claims, Date.now())}`,
    options,
  );
  client.ws.removeAllListeners("message");
  const [link] = await Promise.all([promise, once(client.ws, "open")]);
  const send = (tick, length = 1) => {
    if (!link.ready(tick)) return false;
    const out = link.begin();
    out.bytes.fill(tick, out.at, out.at += length);
    assert.equal(link.finish(tick), length);
    outgoing.flush();
    return true;
  };
  const dispose = () => {
    client.ws.terminate();
    return gate.close();
  };
  return { client, link, send, [Symbol.asyncDispose]: dispose };
}

Deno.test("messages of every length class arrive whole", async () => {
  await using pair = await linked();
  for (const length of [1, 125, 126, 255, 256, 65_535]) {
    const arrival = once(pair.client.ws, "message");
    pair.send(7, length);
    assert.deepEqual([...(await arrival)[0]], Array(length).fill(7));
  }
});

Deno.test("a reader whose pong is late is skipped, served again when it comes, or dropped", async () => {
  await using pair = await linked({ autoPong: false });
  const { client, link, send } = pair, pinged = once(client.ws, "ping");
  const lags = [];
  link.listener = { onLag: (lagging) => lags.push(lagging), onClose: () => {} };
  assert.ok(send(0) && send(QUIET_TICKS) && send(QUIET_TICKS + LAG_SKIP_TICKS));
  await pinged;
  assert.ok(!send(200));
  client.ws.pong();
  while (lags.length < 2) send(200), await setImmediate();
  assert.ok(send(201));
  assert.deepEqual(lags, [true, false]);

  assert.ok(!send(202 + LAG_DROP_TICKS));
  assert.deepEqual(await client.closed, [4022, "unresponsive"]);
});

Deno.test("a blocked socket queues one message at most, and its bytes stay untouched", async () => {
  await using blocked = await linked();
  await using other = await linked();
  blocked.client.ws.pause();
  let sent = 0;
  while (blocked.send(1, 60_000)) sent++;
  assert.ok(other.send(2, 60_000));

  blocked.client.ws.resume();
  await new Promise((resolve, reject) =>
    blocked.client.ws.on("message", (bytes) => {
      if (bytes.some((byte) => byte !== 1)) reject(new Error("A queued message was overwritten"));
      if (--sent === 0) resolve();
    })
  );
  assert.equal(sent, 0);
});

Deno.test("a burst after a stall is taken, and so is a steady sixty messages a second", async () => {
  await using pair = await linked();
  const { client, link } = pair;
  let heard = 0, wake;
  link.listener = { onInput: () => (heard++, wake()), onClose: () => wake() };
  for (const [tick, count] of [[0, MESSAGE_BURST_MAX], [30, 60], [60, 60]]) {
    link.ready(tick);
    heard = 0;
    for (let i = 0; i < count; i++) client.steer({ heading: i });
    while (heard < count && link.listener) await new Promise((resolve) => wake = resolve);
    assert.equal(heard, count);
  }
  client.steer({ heading: 0 });
  assert.deepEqual(await client.closed, [4021, "too_many_messages"]);
});

Deno.test("a blocked peer that has shut its own side is cut off too", async () => {
  await using pair = await linked();
  const { client, link, send } = pair;
  link.listener = { onLag: () => {}, onClose: () => {} };
  client.ws.pause();
  while (send(1, 60_000));
  client.socket.end();
  await once(link.socket, "end");
  send(2 + LAG_DROP_TICKS);
  assert.ok(link.socket.destroyed);
});

Deno.test("an input that arrives in two parts is read whole, whatever other links send between", async () => {
  await using split = await linked();
  await using other = await linked();
  const heard = [];
  for (const { link } of [split, other]) {
    link.listener = { onInput: ({ heading }) => heard.push(heading), onClose: () => {} };
  }
  split.client.socket.write(Uint8Array.of(0x82, 0x83, 0, 0, 0, 0, 11));
  while (split.link.direct) await setImmediate();
  other.client.steer({ heading: 22 });
  while (heard.length < 1) await setImmediate();
  split.client.socket.write(Uint8Array.of(0, 0));
  split.client.steer({ heading: 33 });
  while (heard.length < 3) await setImmediate();
  assert.deepEqual(heard, [22, 11, 33]);
  assert.ok(other.link.direct);
});
