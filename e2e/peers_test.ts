// The servers of `deno task bench compare`, with a small crowd. They need Node.
import assert from "node:assert/strict";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { Crowd } from "../tools/bench/shared/crowd/crowd.ts";
import { sum } from "../tools/bench/figures.ts";
import { portableNetwork } from "../tools/bench/shared/network/network.ts";
import { buildPeers } from "../tools/bench/compare/peers/peers.ts";
import { PATIENCE_MS, until } from "../tools/testing/until.ts";

const PLAYERS = 40;

Deno.test("each peer's streams decode to snakes that crawl, die and come back", async (t) => {
  using dir = tempDir();
  for (const [name, peer] of Object.entries(await buildPeers(dir.path))) {
    await t.step(name, async () => {
      await using server = await peer.start(PLAYERS, []);
      const crowd = new Crowd(portableNetwork, peer.protocol), { faults, samples } = crowd;
      try {
        await crowd.join(PLAYERS, peer, server.admit, AbortSignal.timeout(PATIENCE_MS));
        const played = () =>
          samples.every(({ looks }) => looks >= 20) && sum(samples, (s) => s.deaths) >= 3;
        await until(() => faults.length > 0 || played(), "some deaths");
        assert.deepEqual(faults, []);
        assert.equal(samples.length, PLAYERS);
        const inView = sum(samples, (s) => s.inView) / sum(samples, (s) => s.looks);
        assert.ok(inView > 10 && inView < 20, `${inView} in view`);
        const { alive, ticks, tickBuckets } = await server.read();
        assert.equal(alive, PLAYERS);
        assert.ok(ticks >= 39);
        assert.equal(sum(tickBuckets, (count) => count), ticks);
      } finally {
        crowd.stop();
      }
    });
  }
});
