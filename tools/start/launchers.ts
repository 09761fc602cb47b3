/**
 * `deno task`, `npx` and the package's `coil` each run the next command as a child and wait for it.
 * So the process that a user kills is seldom this one, and SIGKILL cannot be passed on. A shell or
 * a service manager is no launcher: it may end and leave Coil in the background on purpose.
 * Launchers are looked for once the code has loaded, so one that is killed sooner is missed.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

const POLL_MS = 250;
/** What Node runs as the `coil` command, and as the `deno` command of Deno's npm package. */
const NODE_SCRIPTS = ["coil", "coil.mjs", "deno", "bin.cjs"];
/** A lone ampersand, which puts a command in the background. */
const BACKGROUND = /(?<![&<>])&(?![&>])/;

export interface ProcessInfo {
  parent: number;
  args: string[];
}

export function describeByProc(pid: number): ProcessInfo {
  const args = readFileSync(`/proc/${pid}/cmdline`, "utf8").split(/\0+/);
  return { parent: Number(statusField(pid, "PPid")), args };
}

export function describeByPs(pid: number): ProcessInfo {
  const line = execFileSync("ps", ["-ww", "-o", "ppid=", "-o", "args=", "-p", `${pid}`]);
  const [parent, ...args] = line.toString().trim().split(/ +/);
  return { parent: Number(parent), args };
}

/** True under nohup. Only Linux tells. */
export function ignoresHangUp(): boolean {
  return Deno.build.os === "linux" && (BigInt(`0x${statusField(Deno.pid, "SigIgn")}`) & 1n) === 1n;
}

/** The ids of this process's launchers, from its parent outwards. */
export function findLaunchers(): number[] {
  const launchers: number[] = [];
  for (let pid = Deno.ppid, info; (info = describe(pid)) && isLauncher(info); pid = info.parent) {
    launchers.push(pid);
  }
  return launchers;
}

/** Resolves to the id of a launcher that has ended, which shows in its child's new parent. */
export async function untilOneEnds(launchers: number[]): Promise<number> {
  while (true) {
    await delay(POLL_MS);
    const ended = launchers.find((pid, index) => {
      const parentNow = index === 0 ? Deno.ppid : describe(launchers[index - 1])?.parent;
      return parentNow !== undefined && parentNow !== pid;
    });
    if (ended) return ended;
  }
}

function isLauncher(info: ProcessInfo): boolean {
  const [program, ...args] = info.args;
  switch (basename(program)) {
    case "deno":
      return args.find((arg) => !arg.startsWith("-")) === "task";
    case "node":
      return NODE_SCRIPTS.includes(basename(args[0] ?? ""));
    case "sh":
      return isNpm(describe(info.parent)) && !BACKGROUND.test(args.join(" "));
    default:
      return isNpm(info);
  }
}

/** npm and npx replace their arguments with a title, such as `npm exec deno task start`. */
function isNpm(info: ProcessInfo | null): boolean {
  return info?.args.join(" ").startsWith("npm ") ?? false;
}

/** Null if the process has ended or is hidden from this one. */
function describe(pid: number): ProcessInfo | null {
  try {
    return Deno.build.os === "linux" ? describeByProc(pid) : describeByPs(pid);
  } catch {
    return null;
  }
}

function statusField(pid: number, name: string): string {
  return new RegExp(`^${name}:\\s*(\\w+)`, "m").exec(
    readFileSync(`/proc/${pid}/status`, "utf8"),
  )![1];
}
