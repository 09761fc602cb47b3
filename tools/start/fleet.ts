/** What differs between the arenas of one start command. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PORT_SETTINGS = ["COIL_PORT", "COIL_METRICS_PORT", "COIL_STATS_PORT"];

export interface Slot {
  /** From 1. */
  number: number;
  outboxDir: string;
  /** In place of the command's own variables of these names. */
  env: Record<string, string>;
}

/** Ports count up from the one given, and regions are dealt out from a list. */
export function planSlots(count: number, dataDir: string, env: Record<string, string>): Slot[] {
  if (count > 1 && env.COIL_PUBLIC_URL) {
    throw new Error("COIL_PUBLIC_URL is the address of one arena. Unset it, or use --arenas 1.");
  }
  // The arena itself says what is wrong with a value that is no port.
  const ports = PORT_SETTINGS.filter((name) => /^0*[1-9]\d*$/.test(env[name] ?? ""));
  const regions = (env.COIL_REGION ?? "").split(",");
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    outboxDir: join(dataDir, "outbox", `${index + 1}`),
    env: {
      ...Object.fromEntries(ports.map((name) => [name, `${Number(env[name]) + index}`])),
      COIL_REGION: regions[index % regions.length].trim(),
    },
  }));
}

/** The outboxes that earlier starts have left, but for those of the first `count` arenas. */
export function outboxesAfter(count: number, dataDir: string): string[] {
  const dir = join(dataDir, "outbox");
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => /^\d+$/.test(name) && Number(name) > count).map((name) => join(dir, name));
}
