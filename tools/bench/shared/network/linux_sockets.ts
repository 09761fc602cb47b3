// TCP on loopback, straight from libc. Deno's own sockets cost about twice as much.
const AF_INET = 2, SOCK_STREAM = 1, SOCK_CLOEXEC = 0x80000, IPPROTO_TCP = 6, TCP_NODELAY = 1;
const MSG_DONTWAIT = 0x40, MSG_NOSIGNAL = 0x4000;
const EPOLL_CTL_ADD = 1, EPOLLIN = 1;

/** An `epoll_event` in 32-bit words. It is packed on x86-64 alone, and ends with 64 bits of ours. */
const EVENT_WORDS = Deno.build.arch === "x86_64" ? 3 : 4, EVENT_DATA = EVENT_WORDS - 2;
const EVENTS_MAX = 1024;

const LIBC = {
  socket: { parameters: ["i32", "i32", "i32"], result: "i32" },
  setsockopt: { parameters: ["i32", "i32", "i32", "buffer", "u32"], result: "i32" },
  connect: { parameters: ["i32", "buffer", "u32"], result: "i32" },
  send: { parameters: ["i32", "buffer", "usize", "i32"], result: "i32" },
  recv: { parameters: ["i32", "buffer", "usize", "i32"], result: "i32" },
  close: { parameters: ["i32"], result: "i32" },
  epoll_create1: { parameters: ["i32"], result: "i32" },
  epoll_ctl: { parameters: ["i32", "i32", "i32", "buffer"], result: "i32" },
  epoll_wait: { parameters: ["i32", "buffer", "i32", "i32"], result: "i32" },
} as const;

/** A set of sockets, each named by its file descriptor. */
export class LinuxSockets {
  private readonly libc = Deno.dlopen("libc.so.6", LIBC).symbols;
  private readonly epoll = this.libc.epoll_create1(SOCK_CLOEXEC);
  private readonly events = new Int32Array(EVENTS_MAX * EVENT_WORDS);

  /** Connects to a port of 127.0.0.1. Returns nothing if it is refused. */
  connect(port: number): number | undefined {
    const { libc } = this, fd = libc.socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0) throw new Error("Cannot open another socket. Raise the limit with `ulimit -n`.");
    const address = new Uint8Array(16), event = new Int32Array(EVENT_WORDS);
    address.set([AF_INET, 0, port >> 8, port, 127, 0, 0, 1]);
    if (libc.connect(fd, address, address.length) < 0) return void this.close(fd);
    libc.setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, Int32Array.of(1), 4);
    event[0] = EPOLLIN;
    event[EVENT_DATA] = fd;
    libc.epoll_ctl(this.epoll, EPOLL_CTL_ADD, fd, event);
    return fd;
  }

  /** Returns whether the kernel took it all. */
  send(fd: number, bytes: Uint8Array): boolean {
    const { length } = bytes, buffer = bytes as Uint8Array<ArrayBuffer>;
    return this.libc.send(fd, buffer, BigInt(length), MSG_DONTWAIT | MSG_NOSIGNAL) === length;
  }

  /** Reads from a socket that is ready. Returns the count, which is below 1 if it has ended. */
  receive(fd: number, into: Uint8Array<ArrayBuffer>): number {
    return this.libc.recv(fd, into, BigInt(into.length), MSG_DONTWAIT);
  }

  close(fd: number): void {
    this.libc.close(fd);
  }

  /** Names the sockets that are ready to be read. It never waits. */
  poll(onReady: (fd: number) => void): void {
    const count = this.libc.epoll_wait(this.epoll, this.events, EVENTS_MAX, 0);
    for (let i = 0; i < count; i++) onReady(this.events[i * EVENT_WORDS + EVENT_DATA]);
  }
}
