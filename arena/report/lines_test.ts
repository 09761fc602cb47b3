import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { formatLine, parseFile } from "./lines.ts";

const record = (sequence) => ({
  sequence,
  run: 7,
  final: true,
  player: "6f1c2a52-8f0e-4b7d-9a55-0d3c1e7b9f10",
  mode: "grow",
  score: 214,
  kills: 2,
  durationMs: 48300,
  endedAtMs: 1798798282573,
});
const ALONE = { before: [], readNext: () => Promise.resolve("") };

/** As the first release wrote them. */
const unchecked = (sequences) => sequences.map((n) => JSON.stringify(record(n)) + "\n").join("");

Deno.test("a line is the record and the CRC-32 of its JSON", () => {
  assert.equal(formatLine({ sequence: 1 }), '{"sequence":1,"crc":"21381ffd"}\n');
});

Deno.test("any changed byte is found, and costs no record but its own", async () => {
  const shares = { newGuests: 90, repeatVictims: 0, sameAddress: 45, any: 90 };
  const fed = (sequence) => ({ ...record(sequence), shares });
  const lines = [1, 2, 3].map((sequence) => formatLine(fed(sequence)));
  const whole = Buffer.from(lines.join("")), lineBytes = lines[0].length;
  for (let at = 0; at < whole.length; at++) {
    const isLineEnd = at % lineBytes === lineBytes - 1;
    const spared = [1, 2, 3].filter((n) => isLineEnd || n !== Math.floor(at / lineBytes) + 1);
    for (const byte of [whole[at] ^ 1, whole[at] ^ 32, 0, 255, ...Buffer.from('\n {}",9')]) {
      if (byte === whole[at]) continue;
      const text = Buffer.from(whole).fill(byte, at, at + 1).toString();
      const { records, damaged } = await parseFile(text, ALONE);
      assert.deepEqual(records, spared.map(fed), text);
      assert.ok(damaged.length > 0, text);
    }
  }
});

Deno.test("records without a checksum are taken whole, also around a torn one", async () => {
  const text = `${unchecked([4])}{"sequence":5,"ru\n${unchecked([6, 7])}{"seq`;
  const { records, damaged } = await parseFile(text, {
    before: [2, 3],
    readNext: () => Promise.resolve(unchecked([9, 10])),
  });
  assert.deepEqual([records, damaged.length], [[4, 6, 7].map(record), 2]);
});

Deno.test("without checksums, one wrong sequence costs no other record", async () => {
  const counts = [1, 2, 3];
  for (const sizes of counts.flatMap((a) => counts.flatMap((b) => [[a, b], [a, b, 2]]))) {
    const total = sizes.reduce((sum, size) => sum + size);
    // Of two records alone, nothing tells which is wrong.
    if (total === 2) continue;
    for (let victim = 11; victim < 11 + total; victim++) {
      for (const wrong of [1, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 91]) {
        let next = 11;
        const files = sizes.map((size) =>
          Array.from({ length: size }, () => next++).map((run) =>
            JSON.stringify({ ...record(run === victim ? wrong : run), run }) + "\n"
          ).join("")
        );
        // As the API does it, which has had the first ten.
        const settled = new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), stored = new Set(), aside = [];
        let before = [];
        for (const [index, text] of files.entries()) {
          const readNext = () => Promise.resolve(files.slice(index + 1).join(""));
          const { records, damaged } = await parseFile(text, { before, readNext });
          const sequences = records.map(({ sequence }) => sequence);
          for (const { sequence, run } of records) if (!settled.has(sequence)) stored.add(run);
          for (let n = Math.min(...sequences); n <= Math.max(...sequences); n++) settled.add(n);
          aside.push(...damaged.map(({ line }) => JSON.parse(line).run));
          before = damaged.length > 0 ? [] : [...before, ...sequences];
        }
        const name = `In files of ${sizes}, ${victim} became ${wrong}`;
        const missing = Array.from({ length: total }, (_, index) => 11 + index)
          .filter((run) => !stored.has(run));
        assert.deepEqual(missing, aside, name);
        assert.ok(missing.every((run) => run === victim && wrong !== victim), name);
      }
    }
  }
});

Deno.test("a file of too many records still makes a batch that the API takes", async () => {
  const text = Array.from({ length: 1001 }, (_, index) => formatLine(record(index + 1))).join("");
  const { records, damaged } = await parseFile(text, ALONE);
  assert.deepEqual([records.length, damaged.length], [1000, 1]);
});
