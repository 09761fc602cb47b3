// The sheet as CSV: read however people save it, and written one way.
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { type Language, LANGUAGES } from "../../web/text/languages.ts";
import { excerpt, quote, SheetError } from "./fault.ts";
import { misreadAdvice, misreadAs } from "./misread.ts";
import { type Script, scriptOf } from "./script.ts";

export const CODES = Object.keys(LANGUAGES) as Language[];
export const SCRIPTS = Object.fromEntries(CODES.map((code) => [code, scriptOf(code)])) as Record<
  Language,
  Script
>;

/** `original` is the code's English at the time of writing. It tells an edit from an old row. */
export type Column = "key" | Language | "note" | "original";
export const COLUMNS: Column[] = ["key", ...CODES, "note", "original"];

/** A column that the sheet lacks is absent. */
export type Cells = Partial<Record<Column, string>> & { key: string };

export interface Row {
  /** The row's number, as a spreadsheet shows it. */
  number: number;
  cells: Cells;
  /** Where a spreadsheet shows each column, such as "C". */
  letters: Partial<Record<Column, string>>;
  /** The columns whose text had the apostrophe that keeps a spreadsheet from seeing a formula. */
  escaped: Column[];
}

const APOSTROPHE = /^'(?=[=+\-@＝＋－＠])/;

export function nameOf(language: Language): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(language)!;
}

/** Names a cell: "Row 6 (menu.shop), column C, Ukrainian". */
export function placeOf({ number, cells, letters }: Row, column: Column): string {
  const heading = column in LANGUAGES ? nameOf(column as Language) : column;
  return `Row ${number} (${excerpt(cells.key)}), column ${letters[column]}, ${heading}`;
}

/** A to Z, and then AA. */
function letterOf(index: number): string {
  const last = String.fromCharCode(65 + index % 26);
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

/** A language's column may be headed by its code, its English name or its own name. */
const HEADINGS = new Map<string, Column>([
  ...COLUMNS.map((column) => [column, column] as const),
  ...CODES.flatMap((code) =>
    [nameOf(code), LANGUAGES[code]].map((name) => [name.toLowerCase(), code] as const)
  ),
  ["ua", "uk"],
]);

/** Passes over a qualifier, as in `zh-CN` or `Chinese (Simplified)`. */
function columnOf(heading: string): Column | undefined {
  return HEADINGS.get(heading.toLowerCase().replace(/\s*\(.*\)$|(?<=^\w\w)[-_]\w{2,4}$/, ""));
}

function isHeader(record: string[]): boolean {
  const columns = record.map(columnOf);
  return columns.includes("key") && CODES.some((code) => columns.includes(code));
}

/** The rows under the header that have anything in a known column. */
export function readSheet(bytes: Uint8Array): Row[] {
  const text = new TextDecoder().decode(bytes);
  if (/^\s*<(!doctype|html|head|\?xml)/i.test(text)) {
    throw new SheetError([
      "Row 1: this is a web page, such as a login page, and not CSV. In the Sheet, use " +
      "File > Share > Publish to web, pick the tab and CSV, and import that address.",
    ]);
  }
  const readings = [",", ";", "\t"].map((delimiter) => split(text, delimiter));
  const { records, broken } = readings.find(({ records }) => records.some(isHeader)) ?? readings[0];

  const top = records.findIndex(isHeader);
  checkEncoding(records, top);
  if (broken) {
    throw new SheetError([`Row ${records.length + 1}: a cell opens a quote and never closes it.`]);
  }
  if (top < 0) {
    throw new SheetError([
      `Row 1: there is no header here or below. Expected "key" and some of ${CODES.join(", ")}.`,
    ]);
  }
  return rowsUnder(records, top);
}

/** Refuses bytes that are not UTF-8, and a garbled heading, which would hide its column. */
function checkEncoding(records: string[][], top: number): void {
  const keys = records[top]?.map(columnOf).indexOf("key");
  for (const [row, record] of records.entries()) {
    const key = top >= 0 && row > top && record[keys] ? ` (${excerpt(record[keys])})` : "";
    const fault = (index: number, why: string) =>
      new SheetError([`Row ${row + 1}${key}, column ${letterOf(index)}: ${why}.`]);
    // The decoder marks bytes that are not UTF-8. UTF-16 and workbooks are full of zeros.
    const unread = record.findIndex((cell) => /[\ufffd\0]/.test(cell));
    if (unread >= 0) {
      throw fault(
        unread,
        'this is not UTF-8 text, or was garbled by a wrong encoding. Save a good copy as "CSV UTF-8"',
      );
    }
    if (row !== Math.max(top, 0)) continue;
    for (const [index, heading] of record.entries()) {
      const codePage = CODES.map((code) => misreadAs(heading, SCRIPTS[code])).find(Boolean);
      if (codePage) throw fault(index, `${quote(heading)} ${misreadAdvice(codePage)}`);
    }
  }
}

/** `broken` says that the record after the last could not be read. */
function split(text: string, delimiter: string): { records: string[][]; broken: boolean } {
  const records: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (record: string[]) => void records.push(record.map(tidy)),
    });
    return { records, broken: false };
  } catch (error) {
    if (error instanceof CsvError) return { records, broken: true };
    throw error;
  }
}

function tidy(cell: string): string {
  return cell.normalize().trim().replace(/\s*[\r\n]\s*/g, " ");
}

function rowsUnder(records: string[][], top: number): Row[] {
  const columns = records[top].map(columnOf), rows: Row[] = [], faults: string[] = [];
  for (const column of COLUMNS) {
    if (column !== "note" && columns.indexOf(column) !== columns.lastIndexOf(column)) {
      faults.push(`Row ${top + 1}: there are two columns for "${column}". Keep one.`);
    }
  }
  const present = COLUMNS.filter((column) => columns.includes(column));
  const letters = Object.fromEntries(
    present.map((column) => [column, letterOf(columns.indexOf(column))]),
  );
  const numbers = new Map<string, number>();
  for (let number = top + 2; number <= records.length; number++) {
    const record = records[number - 1];
    if (record.join() === records[top].join()) continue;
    const typed = (column: Column) => record[columns.indexOf(column)] ?? "";
    const cells = Object.fromEntries(
      present.map((column) => [column, typed(column).replace(APOSTROPHE, "")]),
    ) as Cells;
    const { key } = cells;
    if (record.slice(columns.length).some(Boolean)) {
      faults.push(`Row ${number}: it has more cells than the header. Quote text that has commas.`);
    } else if (!key) {
      if (CODES.some((code) => cells[code])) faults.push(`Row ${number}: it has text but no key.`);
    } else if (numbers.has(key)) {
      faults.push(`Row ${number}: the key ${quote(key)} is already in row ${numbers.get(key)}.`);
    } else {
      numbers.set(key, number);
      const escaped = present.filter((column) => APOSTROPHE.test(typed(column)));
      rows.push({ number, cells, letters, escaped });
    }
  }
  if (rows.length + faults.length === 0) faults.push(`Row ${top + 2}: the sheet has no messages.`);
  if (faults.length > 0) throw new SheetError(faults);
  return rows;
}

/** Without the byte order mark, Excel would not read it as UTF-8. */
export function writeSheet(rows: Cells[]): string {
  return stringify(rows, { columns: COLUMNS, header: true, bom: true, escape_formulas: true });
}
