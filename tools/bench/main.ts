// `deno task bench NAME [--json] [options]`. With no name, it lists the benchmarks.
import { parseArgs } from "node:util";
import { api } from "./api/api.ts";
import { balance } from "./balance/balance.ts";
import type { Benchmark } from "./benchmark.ts";
import { capacity } from "./capacity/capacity.ts";
import { client } from "./client/client.ts";
import { compare } from "./compare/compare.ts";
import { engine } from "./engine/engine.ts";
import { faults } from "./faults/faults.ts";
import { load } from "./load/load.ts";
import { names } from "./names/names.ts";
import { soak } from "./soak/soak.ts";
import { waits } from "./waits/waits.ts";
import { worker } from "./worker/worker.ts";
import { worst } from "./worst/worst.ts";

const BENCHMARKS = new Map<string, Benchmark>(
  Object.entries<Benchmark>({
    api,
    balance,
    capacity,
    client,
    compare,
    engine,
    faults,
    load,
    names,
    soak,
    waits,
    worker,
    worst,
  }),
);

function list(): string {
  return [...BENCHMARKS].map(([name, { about, defaults }]) => {
    const options = Object.entries(defaults).map(([option, value]) =>
      `[--${option} ${value ?? "N"}]`
    );
    return `${name} ${options.join(" ")} [--json]\n    ${about}`;
  }).join("\n");
}

async function run(name: string, args: string[]): Promise<number> {
  const benchmark = BENCHMARKS.get(name);
  if (!benchmark) throw new Error(`There is no benchmark named "${name}". There are:\n${list()}`);
  const valued = Object.keys(benchmark.defaults).map((option) => [option, { type: "string" }]);
  const { json, ...given } = parseArgs({
    args,
    options: { ...Object.fromEntries(valued), json: { type: "boolean" } },
  }).values as Record<string, string | boolean>;
  const options = { ...benchmark.defaults };
  for (const [option, value] of Object.entries(given)) {
    const choices = benchmark.choices?.[option], text = `${value}`;
    if (choices ? !choices.includes(text) : !/^[1-9]\d*$/.test(text)) {
      const wanted = choices?.join(" or ") ?? "a whole number above zero";
      throw new Error(`--${option} takes ${wanted}, not "${text}"`);
    }
    options[option] = choices ? text : Number(text);
  }

  const { figures, notes, faults } = await benchmark.run(options);
  const rounded = Object.entries(figures)
    .map(([key, value]) => [key, typeof value === "number" ? +value.toFixed(2) : value]);
  if (json) console.log(JSON.stringify(Object.fromEntries(rounded)));
  else {
    const width = Math.max(30, ...Object.keys(figures).map((key) => key.length));
    for (const [key, value] of rounded) {
      const note = notes?.[`${key}`];
      console.log(`${key}`.padEnd(width), note ? `${value}`.padEnd(10) + note : value);
    }
  }
  for (const fault of faults) console.error(fault);
  return faults.length > 0 ? 1 : 0;
}

const [name, ...args] = Deno.args;
try {
  if (name) Deno.exit(await run(name, args));
  console.log(list());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(2);
}
