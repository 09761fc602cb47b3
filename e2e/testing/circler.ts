import { encodeInput, RESPAWN } from "../../protocol/input.ts";
import { Mirror } from "../../protocol/mirror.ts";
import { MergeMirror } from "../../protocol/modes/merge/mirror.ts";
import { headingOf } from "../../protocol/motion/motion.ts";
import { readWelcome } from "../../protocol/welcome.ts";
import { encodeOrder, type Order } from "../../protocol/wire/orders.ts";
import { until } from "../../tools/testing/until.ts";
import { isAt } from "./steering.ts";

/**
 * A player with no browser, who circles the spot `postMm` east of the island's middle, and plays
 * again after any accident. `wish` is the body of their `POST /play`, and `stage` a `backstage`.
 */
export async function circler(stage, guest, wish, postMm = 0) {
  const socket = new WebSocket((await stage.play(guest, wish)).body.url);
  const closed = new Promise((done) => socket.onclose = done);
  let mirror: Mirror;
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    const bytes = new Uint8Array(data);
    if (!mirror) return mirror = new Mirror(readWelcome(bytes).id, new MergeMirror());
    mirror.apply(bytes);
    const { x = 0, y = 0 } = mirror.own?.trail.pose ?? {}, flags = mirror.own ? 0 : RESPAWN;
    socket.send(encodeInput({ heading: headingOf(postMm - x, -y), flags, sequence: 0 }));
  };
  await until(() => mirror, "a circler's welcome");
  return {
    mirror,
    isAtPost: () => isAt(mirror, { x: postMm, y: 0 }),
    order: (order: Order) => socket.send(encodeOrder(order)),
    async [Symbol.asyncDispose]() {
      socket.onmessage = null;
      socket.close(1000);
      await closed;
    },
  };
}
