// A recording as it waits on an arena's disk: its cast as a line of JSON, and then its bytes.
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { RecordingUpload } from "../../protocol/http/recordings.ts";
import { readHeader } from "../../protocol/recording/read.ts";
import { writeHeader } from "../../protocol/recording/write.ts";
import type { Footage } from "./recorder.ts";

/** The file's contents, in pieces, so that nothing large is copied on the tick. */
export function pack({ facts, parts, cast }: Footage): Uint8Array[] {
  const line = Buffer.from(`${JSON.stringify(cast)}\n`);
  return [line, writeHeader(facts, parts), ...parts.map(({ bytes }) => bytes)];
}

/** Throws if the file is cut or damaged. `bytes` is the recording itself. */
export function unpack(file: Buffer): Footage & { bytes: Buffer } {
  const start = file.indexOf("\n") + 1, bytes = file.subarray(start), header = readHeader(bytes);
  const cast = RecordingUpload.shape.cast.parse(JSON.parse(file.toString("utf8", 0, start)));
  const parts = header.parts.map((part) => ({
    ...part,
    // A copy, so that cutting a part out frees its memory.
    bytes: new Uint8Array(bytes.subarray(part.start, part.end)),
  }));
  if (bytes.length !== header.bytes || parts.some((part) => crc32(part.bytes) !== part.checksum)) {
    throw new Error(`Its ${bytes.length} bytes do not match its header`);
  }
  return { facts: header, parts, cast, bytes };
}
