/**
 * The text of an outbox file: a JSON object on each line, whose last field is the CRC-32 of
 * the rest. Earlier releases wrote no checksum, so their records are judged by their neighbours.
 */
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import {
  BATCH_RECORDS_MAX,
  RECORD_BYTES_MAX,
  type ReportBatch,
  ReportedRun,
  Sequenced,
} from "../../protocol/http/reports.ts";

const CHECKSUM = /,"crc":"([^"]*)"\}$/;
/**
 * An object, whose fields may be flat objects, or what lies between two. So a damaged line end costs
 * neither of its records.
 */
const PIECE = /\{[^{}\n]*(?:(?<=":)\{[^{}\n]*\}[^{}\n]*)*\}|[^\n][^{\n]*/g;
/** Enough of what follows a file to hold several records. */
const LOOKAHEAD_CHARACTERS = 4 * RECORD_BYTES_MAX;

const Unchecked = ReportedRun.strict();

type SequencedRecord = ReportBatch["records"][number];
/** Returns the reason if the line is damaged, or would make the API refuse a whole batch. */
type Parse = (line: string) => SequencedRecord | string;

export interface BadRecord {
  line: string;
  reason: string;
}

export interface Contents {
  records: SequencedRecord[];
  damaged: BadRecord[];
}

/** What comes before and after a file in the same boot. */
export interface Neighbours {
  /** The last two sequences that were sent, or as many as are known. */
  before: number[];
  readNext(): Promise<string>;
}

interface Entry {
  line: string;
  record: SequencedRecord;
  /** Damage lies before it, which may have taken any number of records. */
  followsDamage: boolean;
}

export function formatLine(record: ReportedRun): string {
  const json = JSON.stringify(record);
  return `${json.slice(0, -1)},"crc":"${checksumOf(json)}"}\n`;
}

/** Parts the records that are safe to send from the damage. */
export async function parseFile(text: string, neighbours: Neighbours): Promise<Contents> {
  const isChecked = text.includes('"crc":');
  const { entries, damaged } = readEntries(text, isChecked ? parseChecked : parseUnchecked);
  const misnumbered = isChecked ? null : await findMisnumbered(text, entries.length, neighbours);
  const records: SequencedRecord[] = [];
  for (const [index, { line, record }] of entries.entries()) {
    if (misnumbered?.has(index)) {
      damaged.push({ line, reason: "Its sequence does not follow from its neighbours'" });
    } else if (records.length === BATCH_RECORDS_MAX) {
      damaged.push({ line, reason: `More than ${BATCH_RECORDS_MAX} records in one file` });
    } else records.push(record);
  }
  return { records, damaged };
}

function checksumOf(json: string): string {
  return crc32(json).toString(16).padStart(8, "0");
}

function readEntries(text: string, parse: Parse): { entries: Entry[]; damaged: BadRecord[] } {
  const entries: Entry[] = [], damaged: BadRecord[] = [];
  let followsDamage = false;
  for (const [line] of text.matchAll(PIECE)) {
    const record = parse(line);
    if (typeof record === "string") damaged.push({ line, reason: record });
    else entries.push({ line, record, followsDamage });
    followsDamage = typeof record === "string";
  }
  return { entries, damaged };
}

function parseChecked(line: string): ReturnType<Parse> {
  const json = line.replace(CHECKSUM, "}"), record = parseJson(json);
  if (typeof record === "string") return record;
  return CHECKSUM.exec(line)?.[1] === checksumOf(json) ? record : "Wrong checksum";
}

function parseUnchecked(line: string): ReturnType<Parse> {
  const record = parseJson(line);
  if (typeof record === "string") return record;
  return Unchecked.safeParse(record).success ? record : "No checksum, and not a whole record";
}

function parseJson(json: string): ReturnType<Parse> {
  if (Buffer.byteLength(json) > RECORD_BYTES_MAX) return `Longer than ${RECORD_BYTES_MAX} bytes`;
  try {
    const record = JSON.parse(json);
    return Sequenced.safeParse(record).success ? record : "No sequence";
  } catch {
    return "Not JSON, as when a write was cut short";
  }
}

/**
 * The API settles every sequence from a batch's least to its greatest, so one that is wrong could
 * shut out the next batch. Returns the places of such among the first `count` entries of `text`.
 */
async function findMisnumbered(
  text: string,
  count: number,
  { before, readNext }: Neighbours,
): Promise<Set<number>> {
  const ahead = (await readNext()).slice(0, LOOKAHEAD_CHARACTERS);
  const { entries } = readEntries(`${text}\n${ahead}`, parseUnchecked);
  const sequenceAt = (index: number) =>
    index < 0 ? before.at(index) : entries[index]?.record.sequence;
  /** Whether an entry follows on from the one before it. Undefined if either is not there. */
  function followsOn(index: number): boolean | undefined {
    const previous = sequenceAt(index - 1), sequence = sequenceAt(index);
    if (previous === undefined || sequence === undefined) return undefined;
    return entries[index]?.followsDamage ? sequence > previous : sequence === previous + 1;
  }
  function isMisnumbered(index: number): boolean {
    const toBefore = followsOn(index), toAfter = followsOn(index + 1);
    if (toBefore || toAfter) return false;
    // With one neighbour, either could be wrong. The one that follows on from another is right.
    if (toBefore === undefined) return toAfter === false && followsOn(index + 2) === true;
    return toAfter === false || followsOn(index - 1) === true;
  }

  const nextStart = entries.find((_, index) => index >= count && followsOn(index + 1));
  const limit = nextStart?.record.sequence ?? Infinity;
  const places = entries.slice(0, count).keys();
  return new Set(
    places.filter((index) => isMisnumbered(index) || entries[index].record.sequence >= limit),
  );
}
