import { until as untilNamed } from "../bench/until.ts";

/** Resolves to the first truthy result of `check`, whose own text says what was waited for. */
export async function until(check) {
  let result;
  await untilNamed(`${check}`, async () => Boolean(result = await check()), 10);
  return result;
}
