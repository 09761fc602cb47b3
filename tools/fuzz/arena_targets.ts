// The arena's decoders. They may throw nothing, and must let in only what is genuine.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { connect } from "node:net";
import { SignJWT } from "jose";
import { Gate } from "../../arena/socket/gate.ts";
import { openSockets } from "../../arena/socket/sockets.ts";
import { encodeText } from "../../protocol/wire/bytes.ts";
import { decodeInput, encodeInput } from "../../protocol/input.ts";
import {
  importTicketKey,
  readTicket,
  type SpectatorTicket,
  type Ticket,
} from "../../protocol/http/tickets.ts";
import { decodeOrder, encodeOrder } from "../../protocol/wire/orders.ts";
import { ID_MAX } from "../../protocol/wire/snapshot.ts";
import { mutate } from "./mutate.ts";
import type { Target } from "./fuzz.ts";

const NOW_MS = Date.UTC(2027, 0, 1);
const CLAIMS = { player: "ann", nickname: "Ann", skin: 1, mode: "grow", boot: "here", issue: 1 };
const key = await importTicketKey("a secret for fuzzing");

/** Unlike `signTicket`, this gives the same text on every run. */
function mint(id: number): Promise<string> {
  return new SignJWT(CLAIMS).setProtectedHeader({ alg: "HS256", typ: "coil-ticket" })
    .setJti(`${id}`).setExpirationTime(NOW_MS / 1000 + 30).sign(key);
}

function checkGenuine(ticket: Ticket | SpectatorTicket): void {
  const { player, nickname, skin, mode, boot, issue } = ticket as Ticket;
  assert.deepEqual({ player, nickname, skin, mode, boot, issue }, CLAIMS, "a forgery was taken");
}

export function inputTarget(): Target {
  return {
    name: "input",
    share: 100,
    attempt(random): boolean {
      const before = {
        heading: random.below(256),
        flags: random.below(4),
        sequence: random.below(256),
      };
      const bytes = mutate(random, encodeInput(before)), input = { ...before };
      const taken = decodeInput(bytes, input);
      if (taken) assert.deepEqual([encodeInput(input), input.flags < 4], [bytes, true]);
      else assert.deepEqual(input, before, "a refused input changed something");
      return taken;
    },
  };
}

export function orderTarget(): Target {
  return {
    name: "order",
    share: 30,
    attempt(random): boolean {
      const bytes = mutate(random, encodeOrder({ kind: "follow", id: random.below(ID_MAX + 1) }));
      const order = decodeOrder(bytes);
      if (!order) return false;
      assert.equal(encodeOrder(order)[1], bytes[1], "an order changed its kind");
      assert.ok(!decodeInput(bytes, { heading: 0, flags: 0, sequence: 0 }), "it is an input too");
      return true;
    },
  };
}

export async function ticketTarget(): Promise<Target> {
  const token = await mint(0);
  return {
    name: "ticket",
    share: 30,
    async attempt(random): Promise<boolean> {
      // Changes to the text rarely get past base64, so most are made under it.
      const parts = token.split("."), at = random.below(parts.length);
      const encoding = random.below(3) === 0 ? "latin1" : "base64url";
      parts[at] = Buffer.from(mutate(random, Buffer.from(parts[at], encoding))).toString(encoding);
      const ticket = await readTicket(key, parts.join("."), CLAIMS.boot, NOW_MS);
      if (typeof ticket !== "string") checkGenuine(ticket);
      return typeof ticket !== "string";
    },
  };
}

const UPGRADE = " HTTP/1.1\r\nhost: arena\r\nupgrade: websocket\r\nconnection: upgrade\r\n" +
  "sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\nfly-client-ip: ";
const ADDRESSES = ["192.0.2.1", "2001:db8::1", "::ffff:192.0.2.1", "2001:db8:0:1:2:3:4:5"];
/** An input, a ping, and an input in two fragments, all masked with zeros. */
const FRAMES = Buffer.from(
  "828300000000400107" + "898000000000" + "02810000000040" + "8082000000000107",
  "hex",
);
const HEADER = /^(?:connection|upgrade|sec-websocket-\w+|content-[\w-]+|transfer-encoding|date): /i;
const REPLAY = /^fly-replay: instance=[\w-]+;timeout=\w+;fallback=force_self$/;

/** Sends a request and returns the head of the answer, which is empty if there is none. */
function ask(port: number, request: Uint8Array): Promise<string[]> {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  socket.write(request);
  return new Promise((resolve) => {
    let answer = "";
    socket.on("data", (bytes) => {
      answer += bytes.toString("latin1");
      if (!socket.writableEnded) socket.end();
    });
    socket.on("close", () => resolve(answer.split("\r\n\r\n")[0].split("\r\n")));
  });
}

/** A real gate on loopback, as on Fly: its query, a forwarded address, and the frames that follow. */
export async function gateTarget(): Promise<Target & AsyncDisposable> {
  let admitted: Ticket | SpectatorTicket | undefined, minted = 0;
  const sockets = openSockets();
  const gate = await Gate.open({
    host: "127.0.0.1",
    port: 0,
    boot: CLAIMS.boot,
    sockets,
    machine: "aa11",
    waitingMax: 10,
    ticketKey: key,
    now: () => NOW_MS,
    join: (ticket) => admitted = ticket,
    watch: (ticket) => admitted = ticket,
    resume: (_, link) => link.refuse("seat_expired"),
    leave: () => {},
    onRefusal: () => {},
  });
  return {
    name: "gate",
    share: 10,
    async attempt(random): Promise<boolean> {
      const ticket = `ticket=${await mint(minted++)}`;
      const query = random.pick([
        `machine=aa11&${ticket}`,
        "machine=bb22",
        "resume=1-2&machine=aa11",
      ]);
      const parts = ["GET /?", query, UPGRADE, random.pick(ADDRESSES), "\r\n\r\n"].map(encodeText);
      parts.push(FRAMES);
      const at = random.pick([1, 1, 3, 5]);
      parts[at] = mutate(random, parts[at]);
      admitted = undefined;
      gate.tick();
      const [status, ...headers] = await ask(gate.port, Buffer.concat(parts));
      assert.match(status, /^(HTTP\/1\.1 (101|307|4\d\d) .*)?$/, "a strange answer");
      for (const line of headers) {
        assert.ok(HEADER.test(line) || REPLAY.test(line), `the header ${line}`);
      }
      if (admitted) checkGenuine(admitted);
      return admitted !== undefined;
    },
    [Symbol.asyncDispose]: () => gate.close(),
  };
}
