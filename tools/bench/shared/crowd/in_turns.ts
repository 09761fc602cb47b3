import { setTimeout as delay } from "node:timers/promises";

const RETRY_MS = 200;

/** Makes `count` connections, several at a time. A string is a refusal, and is tried again. */
export async function inTurns(
  count: number,
  atOnce: number,
  giveUp: AbortSignal,
  connect: (i: number) => Promise<object | string>,
): Promise<void> {
  let next = 0;
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (let i; (i = next++) < count;) {
      while (!giveUp.aborted && typeof await connect(i) === "string") await delay(RETRY_MS);
    }
  }));
}
