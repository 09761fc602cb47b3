import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { RESTART_WINDOW_MS } from "../../protocol/wire/restart.ts";
import { tempDir } from "../report/testing/temp_dir.ts";
import { discardSave, readSave, SAVE_FILE, writeSave } from "./save_file.ts";

const NOW_MS = Date.UTC(2027, 0, 2);
const SAVE = { boot: "b", arena: { ticks: Float64Array.of(1, -Infinity) } };

function saved(dir) {
  writeSave(dir.path, SAVE, NOW_MS);
  const path = join(dir.path, SAVE_FILE);
  const readAs = (bytes) => (writeFileSync(path, bytes), readSave(dir.path, NOW_MS));
  return { path, bytes: readFileSync(path), readAs };
}

Deno.test("a save is private, is read back whole until it is stale, and can be discarded", () => {
  using dir = tempDir();
  assert.equal(readSave(dir.path, NOW_MS), undefined);
  assert.equal(statSync(saved(dir).path).mode & 0o777, 0o600);
  assert.deepEqual(readSave(dir.path, NOW_MS + RESTART_WINDOW_MS), SAVE);
  assert.throws(() => readSave(dir.path, NOW_MS + 61_000), /stale: it is 61 s old/);
  assert.throws(() => readSave(dir.path, NOW_MS - 61_000), /stale/);
  discardSave(dir.path);
  assert.deepEqual(readdirSync(dir.path), []);
});

Deno.test("a save that is cut anywhere, or has any byte changed, is damaged", () => {
  using dir = tempDir();
  const { bytes, readAs } = saved(dir);
  for (let at = 0; at < bytes.length; at++) {
    assert.throws(() => readAs(bytes.subarray(0, at)), /damaged/);
    assert.throws(() => readAs(bytes.with(at, bytes[at] ^ 1)), /damaged/);
  }
});

Deno.test("a save for another protocol is refused by name", () => {
  using dir = tempDir();
  const { bytes, readAs } = saved(dir), crc = Buffer.alloc(4);
  const body = serialize({ ...deserialize(bytes.subarray(4)), protocol: 77 });
  crc.writeUInt32BE(crc32(body));
  assert.throws(() => readAs(Buffer.concat([crc, body])), /protocol version 77/);
});
