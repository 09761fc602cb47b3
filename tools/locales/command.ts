// What `deno task locales` does with its arguments.
import { parseArgs } from "node:util";
import type { Table } from "../../web/text/translator.ts";
import { type Catalogue, compile } from "./catalogue.ts";
import { type File, filesOf, readShipped, SHEET_PATH, writeFiles } from "./files.ts";
import { readSheet } from "./sheet.ts";
import { readSource } from "./source.ts";

const USAGE = `Usage: deno task locales URL_OR_FILE [--dry-run]
       deno task locales --refresh [--dry-run]

  URL_OR_FILE  A published Google Sheet's CSV address, in quotes, or a CSV file
  --refresh    Bring ${SHEET_PATH} up to date with the code's English, keeping its translations
  --dry-run    Check and list, but write nothing`;

/** Further files that follow from the translations, and what the operator should know of them. */
export interface Derived {
  files: File[];
  notices: string[];
}

type Derive = (root: string, tables: Catalogue["tables"]) => Derived;

/** Returns the lines to print. Nothing is written until the whole sheet has been checked. */
export async function runCommand(
  args: string[],
  english: Table,
  root: string,
  derive: Derive = () => ({ files: [], notices: [] }),
): Promise<string[]> {
  const { values, positionals: [source, ...rest] } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "refresh": { type: "boolean", default: false },
      "dry-run": { type: "boolean" },
      "help": { type: "boolean", short: "h" },
    },
  });
  if (values.help) return [USAGE];
  if (values.refresh === !!source || rest.length > 0) {
    throw new Error(`Expected one address or file, or else --refresh.\n\n${USAGE}`);
  }

  const given = source ? readSheet(await readSource(source)) : undefined;
  const shipped = readShipped(root);
  const current = shipped.filter(({ cells }) => Object.hasOwn(english, cells.key));
  const catalogue = compile(english, given ?? current, current);
  const dropped = shipped.filter((row) => !current.includes(row))
    .map(({ cells }) => `The game no longer has ${cells.key}, so its row is dropped.`);
  const { files, notices } = derive(root, catalogue.tables);
  const changed = values["dry-run"] ? [] : writeFiles(root, [...filesOf(catalogue), ...files]);
  const outcome = changed.length > 0 ? `Wrote ${changed.join(", ")}.` : "No file was changed.";
  return [
    ...dropped,
    ...catalogue.notices,
    ...notices,
    `${catalogue.rows.length} messages. ${outcome}`,
  ];
}
