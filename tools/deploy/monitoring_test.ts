// The alert rules and the dashboard, in a real Prometheus that scrapes a real arena. Needs
// `prometheus` and `promtool`.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { launch } from "../../arena/testing/process.ts";
import { until } from "../testing/until.ts";
import { ROOT, run, start } from "./testing/programs.ts";

const RULES = join(ROOT, "monitoring/alerts.yml");

/**
 * For each alert: a story, as one value a minute in promtool's notation, the minute at which the
 * alert must still be quiet, and the minute at which it must fire with these labels.
 */
const STORIES = {
  CoilNoArena: [{ coil_players: "0x5 stale" }, 7, 9, {}],
  CoilArenaGone: [{ coil_players: "0x40 stale" }, 43, 45],
  CoilArenaRestarting: [{ coil_tick_seconds_count: "900 9 900 9 900 9" }, 4, 5],
  CoilReportsFailing: [{ coil_reports_failing: "0 1 1 0 1x3" }, 5, 6],
  CoilOutboxGrowing: [{ coil_outbox_bytes: "0 99000000 101000000" }, 1, 2],
  CoilOutboxFull: [{ coil_recording: "1 1 0" }, 1, 2],
  CoilUploadsFailing: [{ coil_uploads_failing: "0 1x12" }, 10, 11],
  CoilRecordingsLost: [
    {
      'coil_recordings_total{fate="outranked"}': "0+5x6",
      'coil_recordings_total{fate="overflowed"}': "0x5 1",
    },
    5,
    6,
    { instance: "a", region: "cdg", fate: "overflowed" },
  ],
  CoilSeatsLow: [{ coil_players: "70x9 71x9", coil_seats_max: "100x20" }, 14, 15, {
    region: "cdg",
  }],
  CoilArenaStruggling: [{ coil_struggling: "0 1 0 1 1" }, 3, 4],
  CoilArenaStalling: [{ coil_late_ticks_total: "0+5x15 135+60x10" }, 20, 22],
  CoilMemoryHigh: [{ coil_resident_bytes: "1400000000x9 1600000000x9" }, 14, 15],
  CoilTicketsRefused: [
    { 'coil_refusals_total{reason="ticket_invalid"}': "0+1x15 30+15x10" },
    20,
    22,
    { instance: "a", region: "cdg", reason: "ticket_invalid" },
  ],
  CoilFlood: [
    {
      'coil_refusals_total{reason="left"}': "0+9000x30",
      'coil_refusals_total{reason="ticket_missing"}': "0x15 9000+9000x10",
    },
    20,
    22,
  ],
};

/** Labels that Fly adds to every series. */
const ARENA = { instance: "a", region: "cdg" };

function storyTest({ name, labels, annotations }) {
  const [series, quietMinute, firingMinute, firingLabels = ARENA] = STORIES[name];
  const labelled = (selector) => {
    const [metric, own = "}"] = selector.split("{");
    return `${metric}{instance="${ARENA.instance}",region="${ARENA.region}",${own}`;
  };
  const firing = { exp_labels: { ...labels, ...firingLabels }, exp_annotations: annotations };
  return {
    name,
    interval: "1m",
    input_series: Object.entries(series).map(([key, values]) => ({
      series: labelled(key),
      values,
    })),
    alert_rule_test: [
      { alertname: name, eval_time: `${quietMinute}m`, exp_alerts: [] },
      { alertname: name, eval_time: `${firingMinute}m`, exp_alerts: [firing] },
    ],
  };
}

Deno.test("monitoring", async (t) => {
  using dir = tempDir();
  await using arena = await launch();
  const target = `127.0.0.1:${arena.logged("listening").metricsPort}`;
  /** Prometheus reads YAML, of which JSON is a part. */
  const write = (name, content) => {
    writeFileSync(join(dir.path, name), JSON.stringify(content));
    return join(dir.path, name);
  };
  const config = write("prometheus.yml", {
    rule_files: [RULES],
    scrape_configs: [{
      job_name: "arena",
      scrape_interval: "1s",
      static_configs: [{ targets: [target], labels: { region: "cdg" } }],
    }],
  });
  await using prometheus = start([
    "prometheus",
    `--config.file=${config}`,
    `--storage.tsdb.path=${join(dir.path, "data")}`,
    "--web.listen-address=127.0.0.1:0",
  ]);
  const [, address] = await prometheus.prints(/"Listening on".* address=(\S+)\s/);
  await prometheus.prints(/ready to receive web requests/);
  async function ask(path, fields = {}) {
    const url = `http://${address}/api/v1/${path}?${new URLSearchParams(fields)}`;
    const { data, error } = await (await fetch(url)).json();
    return data ?? assert.fail(`${JSON.stringify(fields)}: ${error}`);
  }
  const query = async (query) => (await ask("query", { query })).result;
  const rules = (await ask("rules")).groups.flatMap(({ rules }) => rules);

  await t.step("promtool accepts the rules, and what the arena serves", async () => {
    await run(["promtool", "check", "rules", "--lint-fatal", RULES]);
    const served = join(dir.path, "metrics.txt");
    writeFileSync(served, await (await fetch(`http://${target}/metrics`)).text());
    await run(["sh", "-c", 'promtool check metrics < "$0"', served]);
  });

  await t.step("each alert is quiet until its story says that it fires", async () => {
    assert.deepEqual(rules.map(({ name }) => name), Object.keys(STORIES));
    const tests = write("tests.yml", { rule_files: [RULES], tests: rules.map(storyTest) });
    await run(["promtool", "test", "rules", tests]);
  });

  // A rate needs two scrapes.
  await until(
    async () => (await query("rate(coil_tick_seconds_count[2m]) > 0")).length,
    "a rate",
    200,
  );

  await t.step("the rules read only series and label values that the arena serves", async () => {
    for (const { name, query: expression } of rules) {
      for (const [, metric, matchers = ""] of expression.matchAll(/(coil_\w+)(?:\{(.*?)\})?/g)) {
        const values = [...matchers.matchAll(/(\w+)[=!~]+"(.*?)"/g)]
          .flatMap(([, label, list]) => list.split("|").map((value) => `{${label}="${value}"}`));
        for (const selector of [metric, ...values.map((value) => metric + value)]) {
          assert.ok((await query(selector)).length > 0, `${name} reads ${selector}`);
        }
      }
    }
  });

  await t.step("every panel has data, with the labels that its legend shows", async () => {
    const { panels } = JSON.parse(readFileSync(join(ROOT, "monitoring/dashboard.json"), "utf8"));
    for (const { expr, legendFormat } of panels.flatMap(({ targets }) => targets)) {
      const [series] = await query(expr.replaceAll("$arena", ".+"));
      assert.ok(series, expr);
      for (const [, label] of legendFormat.matchAll(/\{\{(\w+)\}\}/g)) {
        assert.ok(series.metric[label], `${expr} has no ${label}`);
      }
    }
  });

  await t.step("an outage of the API meets its alert's condition", async () => {
    const { query: failing } = rules.find(({ name }) => name === "CoilReportsFailing");
    assert.deepEqual(await query(failing), []);
    arena.api.down = true;
    await until(async () => (await query(failing)).length, "the alert's condition", 200);
  });
});
