import { ApiError } from "../../api/transport.ts";
import { Decisions } from "../decisions.ts";
import { Queue } from "../queue/queue.ts";

/** A waiting name, with the fields that the queue's logic reads. */
export function nameRow(id: number, change = {}) {
  const waiting = { status: "live", cause: "new", approved: false, player: { ban: null } };
  return { id, version: 0, nickname: `Name ${id}`, ...waiting, ...change };
}

/** The API's word that a name was approved, in the log entry `100 + id`. */
export function approved(id: number) {
  const row = nameRow(id, { version: 1, cause: null, approved: true });
  return { id, outcome: "done", entry: { id: 100 + id, nickname: row.nickname }, row };
}

/** The API's word that such an approval was undone. */
export function restored(id: number) {
  return {
    id: 100 + id,
    outcome: "done",
    entry: { id: 200 + id },
    row: nameRow(id, { version: 2 }),
  };
}

/** Lets every promise that can settle do so. */
const drain = () => new Promise((resolve) => setTimeout(resolve));

/** A queue that shows names 1 to `count`. Its later calls wait in `calls` until answered. */
export async function openDesk(count: number, { next = null, view = "queue" } = {}) {
  const calls = [];
  const call = (route, input) =>
    new Promise((resolve, reject) => calls.push({ route, input, resolve, reject }));
  const answer = (reply) => (calls.shift().resolve(reply), drain());
  const fail = (code) => (calls.shift().reject(new ApiError(code)), drain());
  const queue = new Queue(call), decisions = new Decisions(call, queue);
  queue.open({ view });
  await answer({ rows: Array.from({ length: count }, (_, i) => nameRow(i + 1)), next });
  return {
    queue,
    decisions,
    calls,
    answer,
    fail,
    drain,
    approve: () => void decisions.decide({ action: "approve" }, queue.targets.value),
    shown: () => queue.rows.value.map(({ id }) => id),
    current: () => queue.current.value?.id,
  };
}
