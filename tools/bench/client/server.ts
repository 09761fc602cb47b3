// Serves the real client on loopback, with a crowd in the arena's place.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { Hono } from "hono";
import { WebSocketServer } from "ws";
import { GROW_PHYSIQUE } from "../../../protocol/modes/grow/physique.ts";
import { MERGE_PHYSIQUE } from "../../../protocol/modes/merge/chain.ts";
import { MergeMirror } from "../../../protocol/modes/merge/mirror.ts";
import { Mirror } from "../../../protocol/mirror.ts";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { ZOOM_MAX } from "../../../protocol/motion/size.ts";
import type { Trail } from "../../../protocol/motion/trail.ts";
import { Camera } from "../../../web/game/render/camera.ts";
import { createSite } from "../../../site/site.ts";
import { Crowd, type Size } from "./crowd.ts";

const HOST = "127.0.0.1";

export interface CrowdServer extends AsyncDisposable {
  url: string;
  /** For each snapshot sent: how many snakes cross the screen, and the player's zoom. */
  seen: { snakes: number; zoom: number }[];
}

export async function serveCrowd(
  clientDir: string,
  { mode, size, others }: { mode: Mode; size: Size; others: number },
  viewport: { width: number; height: number },
): Promise<CrowdServer> {
  const screen = Object.assign(new Camera(), {
    widthPx: viewport.width,
    heightPx: viewport.height,
  });
  const longAfterMs = 1e6, physique = mode === "grow" ? GROW_PHYSIQUE : MERGE_PHYSIQUE;
  screen.fit(size === "cap" ? ZOOM_MAX : 1, false, 0);
  screen.lookAt(0, 0, longAfterMs);
  const crowd = new Crowd(mode, size, others, screen), seen: CrowdServer["seen"] = [];

  const arena = new WebSocketServer({ host: HOST, port: 0 });
  await once(arena, "listening");
  arena.once("connection", (socket) => {
    const mirror = new Mirror(0, new MergeMirror());
    let dueMs = performance.now();
    socket.send(crowd.welcome().slice());
    const timer = setInterval(() => {
      for (; dueMs <= performance.now(); dueMs += 2 * TICK_MS) {
        const snapshot = crowd.next().slice();
        socket.send(snapshot);
        mirror.apply(snapshot);
        const { pose, bodyMm } = mirror.own!.trail;
        screen.lookAt(pose.x, pose.y, longAfterMs);
        const crossing = [...mirror.snakes.values()].filter(({ trail }) => crosses(trail, screen));
        seen.push({ snakes: crossing.length, zoom: physique.zoom(bodyMm) });
      }
    }, 4);
    socket.on("close", () => clearInterval(timer));
  });

  // Of the API, play needs only these two answers.
  const url = `ws://${HOST}:${(arena.address() as AddressInfo).port}/`;
  const app = new Hono()
    .post("/functions/v1/api/guests", (c) => c.json({ token: "bench" }))
    .post("/functions/v1/api/play", (c) => c.json({ url }))
    .route("/", createSite(clientDir));
  const site = Deno.serve({ hostname: HOST, port: 0, onListen: () => {} }, app.fetch);
  return {
    url: `http://${HOST}:${site.addr.port}/`,
    seen,
    async [Symbol.asyncDispose](): Promise<void> {
      arena.close();
      await site.shutdown();
    },
  };
}

function crosses(trail: Trail, screen: Camera): boolean {
  for (let point = trail.head; point >= trail.tail; point--) {
    if (screen.sees(trail.x(point), trail.y(point), 0)) return true;
  }
  return false;
}
