/** A deployment is a list of steps, which is either printed or carried out. */

export interface Action {
  /** A command line, or a sentence for what Coil does itself. */
  says: string;
  run(): unknown;
  /** What the operator should do if it fails, unless its error says so. */
  advice?: string;
}

export interface Step {
  name: string;
  title: string;
  actions: Action[];
}

function heading(plan: Step[], step: Step): string {
  return `[${plan.indexOf(step) + 1}/${plan.length}] ${step.name}: ${step.title}`;
}

export function describePlan(plan: Step[]): string {
  const steps = plan.map((step) =>
    [heading(plan, step), ...step.actions.map(({ says }) => `  ${says}`)].join("\n")
  );
  return [...steps, "This was a dry run. Nothing was run or changed."].join("\n\n");
}

/** Stops at the first failure. Every action is safe to repeat, so a plan keeps no progress. */
export async function runPlan(plan: Step[]): Promise<void> {
  for (const step of plan) {
    console.log(`\n${heading(plan, step)}`);
    for (const { says, run, advice } of step.actions) {
      console.log(`  ${says}`);
      try {
        await run();
      } catch (error) {
        const lines = [
          `\nThe step "${step.name}" failed. ${(error as Error).message}`,
          advice,
          "Then run the same command again. It is safe to repeat.",
        ];
        throw new Error(lines.filter(Boolean).join("\n"));
      }
    }
  }
}
