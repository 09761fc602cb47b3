// What the libc path relies on in Deno, as the kernel sees it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { serveLinks } from "../testing/links.ts";
import { CLOSED, Libc } from "./libc.ts";
import { SOCKET_PATHS } from "./sockets.ts";

/** What `read` finds for each descriptor of this process. Other tests open and close theirs. */
function eachDescriptor(folder, read) {
  return readdirSync(`/proc/self/${folder}`).map((fd) => {
    try {
      return read(`/proc/self/${folder}/${fd}`, "utf8");
    } catch {
      return "";
    }
  });
}

/** The inode of the server's end of a connection. The list may miss it while other sockets close. */
function inodeOf({ localPort, remotePort }) {
  const address = (port) => `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const line = readFileSync("/proc/self/net/tcp", "utf8").split("\n")
    .find((line) => line.includes(`${address(remotePort)} ${address(localPort)} 01`));
  return line && Number(line.trim().split(/ +/)[9]);
}

/** How many descriptors a socket has, and how many epoll sets watch it. */
function holdersOf(inode) {
  const watch = new RegExp(`^tfd:.* ino:${inode.toString(16)} `, "m");
  return [
    eachDescriptor("fd", readlinkSync).filter((target) => target === `socket:[${inode}]`).length,
    eachDescriptor("fdinfo", readFileSync).filter((info) => watch.test(info)).length,
  ];
}

Deno.test("Deno keeps nothing of a link's socket, and nobody does once it has ended", {
  ignore: !SOCKET_PATHS.includes("libc"),
}, async () => {
  await using server = await serveLinks("libc");
  const { heard, socket } = await server.connect();
  let inode;
  await server.until(() => inode = inodeOf(socket));
  await server.until(() => `${holdersOf(inode)}` === "1,1");
  socket.end();
  await server.until(() => heard.length > 0);
  assert.deepEqual(holdersOf(inode), [0, 0]);
});

Deno.test("a range outside its buffer never reaches the kernel", {
  ignore: !SOCKET_PATHS.includes("libc"),
}, () => {
  const slab = new Uint8Array(8), libc = new Libc(slab);
  for (const [start, end] of [[-1, 4], [5, 4], [0, 9]]) {
    assert.throws(() => libc.send(CLOSED, slab, start, end), /Cannot send/);
  }
  assert.equal(libc.send(CLOSED, slab, 0, 8), 0);
  libc.close();
});
