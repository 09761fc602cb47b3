// The committed files: the shipped sheet, and a table for each language.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Table } from "../../web/text/translator.ts";
import type { Catalogue } from "./catalogue.ts";
import { SheetError } from "./fault.ts";
import { CODES, readSheet, type Row, writeSheet } from "./sheet.ts";

export const SHEET_PATH = "locales/messages.csv";

export function readShipped(root: string): Row[] {
  const path = join(root, SHEET_PATH);
  try {
    return existsSync(path) ? readSheet(readFileSync(path)) : [];
  } catch (error) {
    throw error instanceof SheetError ? new Error(`In ${SHEET_PATH}:\n${error.message}`) : error;
  }
}

/** A path from the root, and the content that belongs there. */
export type File = [path: string, content: string];

export function filesOf({ rows, tables }: Catalogue): File[] {
  return [
    [SHEET_PATH, writeSheet(rows)],
    ...CODES.map((code): File => [`web/text/tables/${code}.ts`, moduleOf(tables[code])]),
  ];
}

/** Returns the paths of the files that it had to change. */
export function writeFiles(root: string, files: File[]): string[] {
  return files.flatMap(([name, content]) => {
    const path = join(root, name);
    if (existsSync(path) && readFileSync(path, "utf8") === content) return [];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return [name];
  });
}

function moduleOf(table: Table): string {
  return [
    `// Written by \`deno task locales\`. Edit ${SHEET_PATH} instead.`,
    "// deno-fmt-ignore-file",
    "export default {",
    ...Object.entries(table).map((entry) =>
      `  ${entry.map((part) => JSON.stringify(part)).join(": ")},`
    ),
    "};\n",
  ].join("\n");
}
