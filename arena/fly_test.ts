import assert from "node:assert/strict";
import { startFlyProxy } from "./testing/fly_proxy.ts";
import { launch, until } from "./testing/process.ts";
import { dial } from "./testing/socket.ts";

Deno.test("behind Fly's proxy, a socket reaches the machine that its address names", async (t) => {
  await using proxy = await startFlyProxy("aa11");
  const machine = async (id) => {
    const arena = await launch({
      COIL_PUBLIC_URL: proxy.url,
      FLY_MACHINE_ID: id,
      FLY_REGION: "cdg",
    });
    proxy.ports.set(id, arena.port);
    return arena;
  };
  const starting = [machine("aa11"), machine("bb22")];
  await using entry = await starting[0];
  await using other = await starting[1];
  const replayTo = (id) => `instance=${id};timeout=2s;fallback=force_self`;
  const wrongArena = [4004, "wrong_arena"];

  await t.step("each announces its address and region, once Fly has checked it", async () => {
    await other.health();
    await until(() => other.api.reports.length > 0);
    assert.deepEqual(entry.api.reports, []);
    const [{ url, region }] = other.api.reports;
    assert.deepEqual([url, region], [`${proxy.url}?machine=bb22`, "cdg"]);
  });

  await t.step("tickets and resumes, even after the machine has restarted", async () => {
    await dial(await entry.admit()).spawned();
    assert.deepEqual(proxy.replays, []);
    const first = await dial(await other.admit()).spawned();
    other.child.kill("SIGTERM");
    await other.exitCode;
    await other.startNext();
    const second = await dial(other.resuming(first)).spawned();
    assert.equal(second.welcome.resume, first.welcome.resume);
    assert.deepEqual(proxy.replays.splice(0), [replayTo("bb22"), replayTo("bb22")]);
    const { players, replays_total } = await entry.metrics();
    assert.deepEqual([players, replays_total], [1, 2]);
  });

  await t.step(
    "a replay that fails, or goes astray, is refused by name and not replayed",
    async () => {
      proxy.ports.set("astray", other.port);
      for (const id of ["gone", "astray"]) {
        assert.deepEqual(await dial(`${proxy.url}?machine=${id}&resume=x`).closed, wrongArena);
        assert.deepEqual(proxy.replays.splice(0), [replayTo(id)]);
      }
    },
  );

  await t.step("text that is not an id reaches no header", async () => {
    for (const id of ["", "bb22;app=x", "bb22\r\nx: y", "bb22\n", "ї", "b".repeat(65)]) {
      const url = `${proxy.url}?machine=${encodeURIComponent(id)}`;
      assert.deepEqual(await dial(url).closed, wrongArena);
    }
    assert.deepEqual(proxy.replays, []);
  });
});
