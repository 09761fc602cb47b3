// Serves the build in the folder given as the argument, for a deployment.
import { readSettings } from "./settings.ts";
import { createSite } from "./site.ts";

try {
  const settings = readSettings((name) => Deno.env.get(name));
  const origins = { api: settings.COIL_API_URL, arena: settings.COIL_PUBLIC_URL };
  const server = Deno.serve({
    hostname: settings.COIL_HOST,
    port: settings.COIL_PORT,
    onListen: ({ port }) => console.log(JSON.stringify({ event: "listening", port, ...origins })),
  }, createSite(Deno.args[0], origins).fetch);
  Deno.addSignalListener("SIGTERM", () => server.shutdown());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
