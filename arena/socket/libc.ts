// The few system calls that the arena makes itself, on 64-bit Linux. None of them waits.

const SYMBOLS = {
  epoll_create1: { parameters: ["i32"], result: "i32" },
  epoll_ctl: { parameters: ["i32", "i32", "i32", "buffer"], result: "i32" },
  epoll_wait: { parameters: ["i32", "buffer", "i32", "i32"], result: "i32" },
  // Only the low half of their results is read, which spares a BigInt and holds any size used here.
  recv: { parameters: ["i32", "buffer", "usize", "i32"], result: "i32" },
  send: { parameters: ["i32", "buffer", "usize", "i32"], result: "i32" },
  sendAt: { name: "send", parameters: ["i32", "usize", "usize", "i32"], result: "i32" },
  shutdown: { parameters: ["i32", "i32"], result: "i32" },
  close: { parameters: ["i32"], result: "i32" },
} as const;

const EPOLL_CLOEXEC = 0x80000, EPOLL_CTL_ADD = 1, EPOLL_CTL_DEL = 2, EPOLL_CTL_MOD = 3;
const EPOLLIN = 1, EPOLLRDHUP = 0x2000, EPOLLET = 1 << 31;
const MSG_DONTWAIT = 0x40, MSG_NOSIGNAL = 0x4000, SHUT_WR = 1;
const SEND_FLAGS = MSG_DONTWAIT | MSG_NOSIGNAL;

/** An `epoll_event` is 32 bits of flags and 64 of data. Only x86-64 has no padding between them. */
const EVENT_WORDS = Deno.build.arch === "x86_64" ? 3 : 4, DATA_WORD = EVENT_WORDS - 2;
/** If more sockets than this have something to read, the rest come first in the next poll. */
const EVENTS_MAX = 16_384;
/** More than a link may deliver at once, even after a stall. The rest waits for the next poll. */
export const READ_BYTES_MAX = 4096;
const READ_LENGTH = BigInt(READ_BYTES_MAX);

/** Takes the place of a closed descriptor, whose number anything else may get. Calls on it fail. */
export const CLOSED = -1;

export interface Receiver {
  /** The bytes last only for the call. */
  receive(bytes: Uint8Array, length: number): void;
  /** The peer has shut its side, or the connection has failed. */
  end(): void;
}

/** A set of sockets, by descriptor. Making one needs the FFI permission, and using it does not. */
export class Libc {
  /** The library is never closed, since that would free code that a late caller could still run. */
  private readonly calls = Deno.dlopen("libc.so.6", SYMBOLS).symbols;
  private epoll = this.calls.epoll_create1(EPOLL_CLOEXEC);
  private readonly events = new Int32Array(EVENTS_MAX * EVENT_WORDS);
  private readonly arrived = new Uint8Array(READ_BYTES_MAX);
  private readonly receivers: (Receiver | undefined)[] = [];
  private readonly slabAddress: bigint;

  /** Nearly all messages are sent from `slab`. Holding it here keeps its address valid. */
  constructor(private readonly slab: Uint8Array) {
    this.slabAddress = Deno.UnsafePointer.value(Deno.UnsafePointer.of(slab));
    if (this.epoll < 0) throw new Error("Cannot make an epoll set for the sockets");
  }

  /** Returns false if the kernel will not watch it. Either way, it is for `remove` to close. */
  add(fd: number, receiver: Receiver): boolean {
    while (this.receivers.length < fd) this.receivers.push(undefined);
    this.receivers[fd] = receiver;
    return this.watch(EPOLL_CTL_ADD, fd);
  }

  remove(fd: number): void {
    this.receivers[fd] = undefined;
    this.calls.epoll_ctl(this.epoll, EPOLL_CTL_DEL, fd, null);
    this.calls.close(fd);
  }

  /** Reads once from each socket that has something new. */
  poll(): void {
    const { arrived, calls, events, receivers } = this;
    const count = calls.epoll_wait(this.epoll, events, EVENTS_MAX, 0);
    for (let at = 0; at < count * EVENT_WORDS; at += EVENT_WORDS) {
      const fd = events[at + DATA_WORD], receiver = receivers[fd];
      if (!receiver) continue;
      const length = calls.recv(fd, arrived, READ_LENGTH, MSG_DONTWAIT);
      if (length <= 0) {
        receiver.end();
        continue;
      }
      // Each arrival is reported only once, so ask again if more bytes or the end are still unread.
      if (length === READ_BYTES_MAX || events[at] !== EPOLLIN) this.watch(EPOLL_CTL_MOD, fd);
      receiver.receive(arrived, length);
    }
  }

  /** Returns how many bytes the kernel took. A failed socket takes none, and `poll` ends it. */
  send(fd: number, bytes: Uint8Array, start: number, end: number): number {
    // The kernel would send whatever memory a wrong range covers.
    if (!(0 <= start && start <= end && end <= bytes.length)) {
      throw new RangeError(`Cannot send from ${start} to ${end} of ${bytes.length} bytes`);
    }
    const { calls } = this, length = BigInt(end - start);
    // A view of the slab for each message costs more than these two numbers do.
    const taken = bytes === this.slab
      ? calls.sendAt(fd, this.slabAddress + BigInt(start), length, SEND_FLAGS)
      : calls.send(fd, bytes.subarray(start, end), length, SEND_FLAGS);
    return Math.max(0, taken);
  }

  /** The peer reads the end after all that has been sent. */
  endSending(fd: number): void {
    this.calls.shutdown(fd, SHUT_WR);
  }

  close(): void {
    this.calls.close(this.epoll);
    this.epoll = CLOSED;
  }

  private watch(operation: number, fd: number): boolean {
    const event = new Int32Array(EVENT_WORDS);
    event[0] = EPOLLIN | EPOLLRDHUP | EPOLLET;
    event[DATA_WORD] = fd;
    return this.calls.epoll_ctl(this.epoll, operation, fd, event) === 0;
  }
}
