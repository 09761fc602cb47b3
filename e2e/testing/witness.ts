import { decodeInput } from "../../protocol/input.ts";
import { MergeMirror } from "../../protocol/modes/merge/mirror.ts";
import { Mirror } from "../../protocol/mirror.ts";
import { readWelcome } from "../../protocol/welcome.ts";

const UNTIL_MS = 90_000;

/** Reads a page's WebSocket frames, so that a test knows what the arena told it and heard from it. */
export class Witness {
  mirror = new Mirror(-1);
  /** Stays empty in Grow. */
  merge = new MergeMirror();
  events = [];
  input = { heading: 0, flags: 0, sequence: 0 };
  /** What each socket that was let in was told, with its address. */
  welcomes = [];
  /** Whether the last socket that was let in is still open. */
  connected = false;
  private heard = Promise.withResolvers<void>();

  constructor(page) {
    page.on("websocket", (socket) => {
      let mirror;
      socket.on("close", () => this.connected &&= mirror !== this.mirror);
      socket.on("framesent", ({ payload }) => decodeInput(payload, this.input));
      socket.on("framereceived", ({ payload }) => {
        if (mirror) {
          this.events.push(...mirror.apply(payload));
        } else {
          this.connected = true;
          this.merge = new MergeMirror();
          this.welcomes.push({ ...readWelcome(payload), url: socket.url() });
          this.mirror = mirror = new Mirror(this.welcomes.at(-1).id, this.merge);
        }
        this.heard.resolve();
        this.heard = Promise.withResolvers();
      });
    });
  }

  get sockets() {
    return this.welcomes.length;
  }

  /** The head of the page's snake, as the arena has it. */
  get pose() {
    return this.mirror.own?.trail.pose;
  }

  /** Tries `condition` after each message, and returns its first truthy result. */
  async until(condition) {
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => late.reject(new Error(`Never true: ${condition}`)), UNTIL_MS);
    late.promise.catch(() => {});
    try {
      for (;;) {
        const result = await condition();
        if (result) return result;
        await Promise.race([late.promise, this.heard.promise]);
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
