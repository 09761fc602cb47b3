// Consoles without a browser, on the real API and database.
import { openBackend } from "../../../api/testing/backend.ts";
import { fillQueue, openConsole } from "../../../api/testing/moderation/client.ts";
import { until } from "../../../tools/testing/until.ts";
import { ApiError, request } from "../../api/transport.ts";
import { Decisions } from "../decisions.ts";
import { Feed } from "../queue/feed.ts";
import { Queue, REACTION_MS } from "../queue/queue.ts";

export function memoryStore() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Calls the API as a moderator, over a link that a test can spoil. */
function openLink({ origin }, { token }) {
  const send = (path, init) => fetch(origin + path, init), underWay = new Set();
  let gate = Promise.withResolvers();
  gate.resolve();
  const link = {
    /** The route and input of each call. */
    calls: [],
    /** For each of the next decisions or undos: `before` or `after` the API has it, an error code. */
    faults: [],
    /** Keeps back the answers to decisions and undos until `release`. */
    hold: () => void (gate = Promise.withResolvers()),
    release: () => gate.resolve(),
    idle: () => underWay.size === 0,
    async call(route, input) {
      const isAct = /decisions|undo/.test(route), fault = isAct ? link.faults.shift() : undefined;
      const call = { route, input };
      link.calls.push(call);
      if (fault?.before) throw new ApiError(fault.before);
      underWay.add(call);
      const reply = await request(send, token, route, input).finally(() => underWay.delete(call));
      if (isAct) await gate.promise;
      if (fault?.after) throw new ApiError(fault.after);
      return reply;
    },
  };
  return link;
}

async function openDesk(backend, moderator, { filter = {}, store = memoryStore() }) {
  const link = openLink(backend, moderator);
  let nowMs = 0;
  const queue = new Queue(() => nowMs), feed = new Feed(link.call, queue, crypto.randomUUID());
  const decisions = new Decisions(link.call, feed, { store, key: "unsent" });
  await feed.open(filter);
  const decide = (verdict) => decisions.decide(verdict, queue.targets());
  const keys = {
    A: () => decide({ action: "approve" }),
    2: () => decide({ action: "reject", reason: "hateful" }),
    U: () => decide({ action: "unban" }),
    Z: () => decisions.undoLast(),
    J: () => queue.move(1),
    K: () => queue.move(-1),
    X: () => queue.toggle(queue.current.value),
  };
  return {
    moderator,
    link,
    store,
    queue,
    feed,
    decisions,
    decide,
    press: (sequence) => [...sequence].forEach((key) => keys[key]()),
    /** Lets the moderator take in what is on screen. */
    read: () => void (nowMs += REACTION_MS),
    answered: () => until(() => queue.acts.value.length === 0 && link.idle()),
    shown: () => queue.rows.value.map(({ nickname }) => nickname),
    current: () => queue.current.value?.nickname,
    warnings: () =>
      decisions.warnings.value.map(({ kind, result }) =>
        result?.conflict ?? result?.outcome ?? kind
      ),
  };
}

/** Runs each step with `count` names, `Name1` and so on, in a queue that nobody has opened. */
export function testDesks(title, declare) {
  Deno.test(title, async (t) => {
    const backend = await openBackend(), steps = [];
    declare((name, count, run) => steps.push({ name, count, run }));
    for (const { name, count, run } of steps) {
      await t.step(name, async () => {
        await backend.reset();
        await fillQueue(backend, count);
        const desks = [], colleague = await openConsole(backend);
        const startId = (await colleague.log()).entries[0].id;
        await run({
          backend,
          /** Another moderator, without a console. */
          colleague,
          async open({ moderator, ...options } = {}) {
            desks.push(await openDesk(backend, moderator ?? await openConsole(backend), options));
            return desks.at(-1);
          },
          /** The step's decisions, oldest first. */
          log: async () =>
            (await colleague.log({ limit: 100 })).entries.reverse()
              .filter(({ id, nameId }) => id > startId && nameId)
              .map(({ action, nickname }) => `${action} ${nickname}`),
        });
        // A last call of each desk ends after any that it has under way.
        for (const { feed } of desks) await feed.sync();
      });
    }
    await backend.close();
  });
}
