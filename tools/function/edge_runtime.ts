// Runs an edge function's entry point. As on the platform, the runtime chooses where it listens.
import { pathToFileURL } from "node:url";

const { serve } = Deno;
function serveLoopback(handler: Deno.ServeHandler): Deno.HttpServer {
  const onListen = ({ port }: Deno.NetAddr): void => console.log(`port ${port}`);
  return serve({ hostname: "127.0.0.1", port: 0, onListen }, handler);
}

Object.assign(Deno, { serve: serveLoopback });
await import(pathToFileURL(Deno.args[0]).href);
