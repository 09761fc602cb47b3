import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Board, readBoard, writeBoard } from "./board.ts";
import { encodeText, MalformedMessage, Reader, Writer } from "./bytes.ts";
import { packBubble, packGauges, unpackGauges } from "../modes/grow/gauges.ts";
import { BOOST, decodeInput, encodeInput, RESPAWN } from "../input.ts";
import { advance, packStep, STEP_NONE } from "../motion/motion.ts";
import { Path, readPath } from "./path.ts";
import { readStep, writeSteps } from "./steps.ts";
import { PROTOCOL_VERSION } from "./version.ts";
import { readWelcome, writeWelcome } from "../welcome.ts";

const SEEDED = { seed: 1, numRuns: 200 };

function written(write) {
  const out = new Writer(new Uint8Array(10_000));
  write(out);
  return out.finish();
}

/** The bytes of fields that are written as binary numbers, with the first in the lowest bits. */
function packed(...steps) {
  const bits = steps.join(" ").split(" ").flatMap((field) => [...field].reverse()).join("");
  return bits.match(/.{1,8}/g).map((byte) => parseInt([...byte].reverse().join(""), 2));
}

function posesFrom(tail, moves) {
  const poses = [tail];
  for (const [turn, shift] of moves) {
    const pose = { ...poses.at(-1) };
    advance(pose, packStep(turn, pose.gear + shift & 8 ? 0 : shift, 0));
    poses.push(pose);
  }
  return poses;
}

const path = new Path();
const pathBytes = ([tail, ...rest]) =>
  written((out) => {
    path.begin(tail);
    for (const { heading, gear } of rest) path.point(heading, gear);
    path.write(out, tail);
  });

Deno.test("numbers and text are pinned, and any of them reads back", () => {
  const bytes = written((out) => {
    out.uint(300);
    out.int(-2);
    out.text(encodeText("é"));
  });
  assert.deepEqual([...bytes], [/* 300 */ 0xac, 2, /* -2 */ 3, /* length */ 2, 0xc3, 0xa9]);

  const values = [fc.maxSafeNat(), fc.integer(), fc.string({ unit: "grapheme" })];
  fc.assert(
    fc.property(...values, (uint, int, text) => {
      const reader = new Reader(written((out) => {
        out.uint(uint);
        out.int(int);
        out.text(encodeText(text));
      }));
      assert.deepEqual([reader.uint(), reader.int(), reader.text(), reader.done], [
        uint,
        int,
        text,
        true,
      ]);
    }),
    SEEDED,
  );
});

Deno.test("a cut or endless value is malformed", () => {
  assert.throws(() => new Reader(Uint8Array.of(0x80)).uint(), MalformedMessage);
  assert.throws(() => new Reader(new Uint8Array(9).fill(0x80)).uint(), MalformedMessage);
  assert.throws(() => new Reader(Uint8Array.of(5, 65)).text(), MalformedMessage);
});

Deno.test("an input is three bytes, and nothing else is an input", () => {
  const input = { heading: 64, flags: BOOST | RESPAWN, sequence: 7 }, read = {};
  assert.deepEqual([...encodeInput(input)], [/* heading */ 64, /* flags */ 3, /* sequence */ 7]);
  assert.ok(decodeInput(encodeInput(input), read));
  for (const bad of [[], [1, 0], [1, 0, 0, 0], [1, 4, 0]]) {
    assert.equal(decodeInput(Uint8Array.from(bad), read), false);
  }
  assert.deepEqual(read, input);
});

Deno.test("the welcome starts with the protocol version, and another version is named", () => {
  const bytes = written((out) => writeWelcome(out, { id: 5, resume: "ab" }));
  assert.deepEqual([...bytes], [PROTOCOL_VERSION, /* id */ 5, /* token */ 2, 97, 98]);
  assert.deepEqual(readWelcome(bytes), { id: 5, resume: "ab", pausedMs: 0 });
  assert.equal(readWelcome(Uint8Array.of(PROTOCOL_VERSION + 1)), "protocol_mismatch");
});

Deno.test("a paused arena's welcome ends with what is left of the pause", () => {
  const welcome = { id: 5, resume: "ab", pausedMs: 300 };
  const bytes = written((out) => writeWelcome(out, welcome));
  assert.deepEqual([...bytes], [PROTOCOL_VERSION, 5, 2, 97, 98, /* 300 ms */ 44 | 128, 2]);
  assert.deepEqual(readWelcome(bytes), welcome);
});

Deno.test("gauges read back", () => {
  assert.equal(packGauges(9, true, false) | packBubble(false, 45), 0b101101_0_0_1_1001);
  assert.deepEqual(unpackGauges(0b000011_1_1_0_1111), {
    heat: 15,
    boostReady: false,
    grazing: true,
    bounced: true,
    bubbleSeconds: 3,
  });
});

Deno.test("a path that follows its snake writes what a new one would", () => {
  const changes = fc.array(fc.tuple(fc.integer({ min: -6, max: 6 }), fc.nat(2)), {
    minLength: 900,
  });
  fc.assert(
    fc.property(changes, (changes) => {
      const poses = [{ x: 0, y: 0, heading: 0, gear: 3 }], kept = new Path();
      kept.begin(poses[0]);
      changes.forEach(([turn, dropped], i) => {
        const pose = { ...poses.at(-1) };
        advance(pose, packStep(turn, i % 9 === 0 ? pose.gear === 3 ? 1 : -1 : 0, 0));
        poses.push(pose);
        kept.point(pose.heading, pose.gear);
        kept.drop(poses.splice(0, i < 300 ? 0 : Math.min(dropped, poses.length - 1)).length);
        if (i % 20 === 0) {
          assert.deepEqual(written((out) => kept.write(out, poses[0])), pathBytes(poses));
        }
      });
    }),
    { seed: 1, numRuns: 5 },
  );
});

Deno.test("a body's bytes are pinned", () => {
  const moves = [[2, 0], [0, 1], ...Array(5).fill([0, 0]), [-6, 0]];
  assert.deepEqual([...pathBytes(posesFrom({ x: 1, y: -1, heading: 64, gear: 3 }, moves))], [
    ...[/* points */ 9, /* x */ 2, /* y */ 1, /* heading */ 64, /* gear */ 3],
    ...packed("1 0111", /* shift up */ "1 1111 01010001", "0 0 0 0 0", /* turn -6 */ "1 0000"),
  ]);
});

Deno.test("any body reads back exactly, and uses all of its bytes", () => {
  const place = fc.integer({ min: -4e6, max: 4e6 });
  const tail = fc.record({ x: place, y: place, heading: fc.nat(255), gear: fc.nat(7) }, {
    noNullPrototype: true,
  });
  const bend = fc.tuple(
    fc.oneof(fc.integer({ min: -6, max: 6 }), fc.nat(7).map((eighths) => eighths * 32)),
    fc.integer({ min: -1, max: 1 }),
  );
  const stretch = fc.oneof(
    bend.map((move) => [move]),
    fc.nat(45).map((n) => Array(n).fill([0, 0])),
  );
  fc.assert(
    fc.property(tail, fc.array(stretch, { maxLength: 40 }), (start, stretches) => {
      const poses = posesFrom(start, stretches.flat()), read = [];
      const reader = new Reader(pathBytes(poses));
      readPath(reader, (pose) => read.push({ ...pose }));
      assert.deepEqual(read, poses);
      assert.ok(reader.done);
    }),
    SEEDED,
  );
});

Deno.test("a board is rebuilt from its changes, whatever came before", () => {
  const row = fc.tuple(fc.nat(12), fc.nat(100_000), fc.nat(255), fc.nat(255));
  const lines = fc.array(fc.constantFrom(0, 1, 0x8001), { minLength: 16, maxLength: 16 });
  const board = fc.tuple(fc.array(row, { maxLength: 10 }), lines).map(([rows, crowd]) => {
    const made = new Board();
    made.rows = rows.length;
    rows.forEach((values, i) => [made.ids[i], made.scores[i], made.mapX[i], made.mapY[i]] = values);
    made.crowd.set(crowd);
    return made;
  });
  const shown = ({ rows, ids, scores, mapX, mapY, crowd }) => [
    ...[ids, scores, mapX, mapY].map((column) => [...column].slice(0, rows)),
    [...crowd],
  ];
  fc.assert(
    fc.property(fc.array(board, { minLength: 1 }), (boards) => {
      const copy = new Board();
      boards.forEach((now, i) => {
        readBoard(
          new Reader(written((out) => writeBoard(out, boards[i - 1] ?? new Board(), now))),
          copy,
        );
        assert.deepEqual(shown(copy), shown(now));
      });
    }),
    SEEDED,
  );
});

Deno.test("steps are pinned, and any of them reads back", () => {
  const write = (recent, ticks) =>
    written((out) =>
      writeSteps(
        out,
        Int32Array.from(recent),
        Uint16Array.from(recent.keys()),
        recent.length,
        ticks,
      )
    );
  const steps = [[0, 0, 1], [-6, 0, 1], [6, 0, 1], [0, 0, 0], [1, 0, 0], [-1, 0, 2], [0, 1, 3]];
  assert.deepEqual(
    [...write([...steps.map((step) => packStep(...step)), STEP_NONE], 1)],
    packed(
      "0",
      "1 0000",
      "1 1011",
      "1 1100",
      "1 1101 0111",
      "1 1110 0101",
      "1 1111 01010011",
      "1 1111 11111111",
    ),
  );
  assert.throws(
    () => readStep(new Reader(Uint8Array.from(packed("1 1101 1101")))),
    MalformedMessage,
  );

  fc.assert(
    fc.property(fc.array(fc.integer()), fc.integer({ min: 1, max: 4 }), (recent, ticks) => {
      const reader = new Reader(write(recent, ticks));
      for (const four of recent) {
        for (let back = ticks - 1; back >= 0; back--) {
          assert.equal(readStep(reader), four >> 8 * back & 255);
        }
      }
      assert.ok(reader.done);
    }),
    SEEDED,
  );
});
