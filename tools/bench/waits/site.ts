// The deployed site's server, from starting its process to its first page.
import { fileURLToPath } from "node:url";
import { buildClient } from "../../build.ts";
import { freePort } from "../../postgres/cluster.ts";
import { until } from "../../testing/until.ts";
import type { Timings } from "./timings.ts";

const MAIN = fileURLToPath(new URL("../../../site/main.ts", import.meta.url));

export async function timeSite(timings: Timings): Promise<void> {
  const clientDir = await buildClient(), port = freePort(), startMs = performance.now();
  await using _site = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "-q", MAIN, clientDir],
    env: {
      COIL_HOST: "127.0.0.1",
      COIL_PORT: `${port}`,
      COIL_API_URL: "https://api.invalid",
      COIL_PUBLIC_URL: "wss://arena.invalid",
    },
    stdout: "null",
  }).spawn();
  const page = () => fetch(`http://127.0.0.1:${port}/`).then((reply) => reply.text(), () => "");
  await until(async () => (await page()).includes("coil-backend"), "the site's page", 5);
  timings.add("siteStart", performance.now() - startMs);
}
