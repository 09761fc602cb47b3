/** `deno task deploy`: deploys or updates Coil on Supabase and Fly.io, or checks a running one. */
import { checkGame } from "./check/check.ts";
import { parseFlags, USAGE } from "./flags.ts";
import { describePlan, runPlan } from "./plan.ts";
import { Programs } from "./programs.ts";
import { readDeployment } from "./settings.ts";
import { planDeployment } from "./steps.ts";

async function run(args: string[]): Promise<void> {
  const flags = parseFlags(args);
  if (!flags) return console.log(USAGE);
  if ("check" in flags) return await checkGame(flags.check, { say: console.log });

  const deployment = readDeployment(flags, Deno.env.toObject());
  using programs = new Programs(deployment);
  const plan = planDeployment(deployment, programs);
  if (flags.dryRun) return console.log(describePlan(plan));
  await runPlan(plan);
  console.log(`\nDone. The game is at ${deployment.siteUrl}`);
}

try {
  await run(Deno.args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
