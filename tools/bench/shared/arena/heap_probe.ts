// Preloaded into an arena under test. The heap's size between collections says little about leaks,
// so on SIGUSR2 this collects and logs what is left.
import { log } from "../../../../arena/report/log.ts";

declare function gc(): void;

Deno.addSignalListener("SIGUSR2", () => {
  // Buffers that the first collection finds dead are not counted as freed until the second.
  gc();
  gc();
  const { heapUsed, external } = Deno.memoryUsage();
  log("collected", { liveBytes: heapUsed + external });
});
