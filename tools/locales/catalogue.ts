// Checks a sheet's rows against the code's English, and makes the tables and the shipped sheet.
import type { Language } from "../../web/text/languages.ts";
import type { Table } from "../../web/text/translator.ts";
import { CellError, readCell, writeCell } from "./cell.ts";
import { quote, SheetError } from "./fault.ts";
import { wordsOf } from "./script.ts";
import { type Cells, CODES, COLUMNS, nameOf, placeOf, type Row } from "./sheet.ts";
import { checkUnspoiled, findSwaps } from "./spoilage.ts";

export interface Catalogue {
  /** The English one has only what the sheet rewords. */
  tables: Record<Language, Table>;
  /** One for each English key, in the code's order. */
  rows: Cells[];
  /** What the operator should know. None of it stops an import. */
  notices: string[];
}

/**
 * What `sheet` has no row or no column for is taken from `shipped`, so that an older or partial
 * sheet erases nothing. Throws a SheetError with the faults.
 */
export function compile(english: Table, sheet: Row[], shipped: Row[] = []): Catalogue {
  const faults = sheet.filter(({ cells }) => !Object.hasOwn(english, cells.key)).map((row) =>
    `Row ${row.number}: the game has no key ${quote(row.cells.key)}. Correct it or delete the row.`
  );
  const tables = Object.fromEntries(CODES.map((code) => [code, {}])) as Catalogue["tables"];
  const notices = CODES.filter((code) => sheet.every(({ cells }) => cells[code] === undefined))
    .map((code) => `${nameOf(code)} has no column, and stays as it was.`);
  const given = byKey(sheet), kept = byKey(shipped);
  const known = new Map(
    Object.entries(english).map((
      [key, message],
    ) => [key, { ...kept.get(key)?.cells, key, en: writeCell(message, "en") }]),
  );
  const vocabulary = new Set([...known.values()].flatMap(({ en }) => wordsOf(en.toLowerCase())));
  // Swapped columns are reported alone, or the faults of their many cells would bury the cause.
  const swaps = findSwaps(sheet, known);
  if (swaps.length > 0) throw new SheetError(swaps);

  const rows = Object.entries(english).map(([key, message]) => {
    const row = given.get(key), original = known.get(key)!.en;
    const cells: Cells = { ...kept.get(key)?.cells, ...row?.cells, key };
    const place = row ? `Row ${row.number} (${key})` : `No row for ${key}`;
    const empty = CODES.filter((code) => code === "en" ? row?.cells.en === "" : !cells[code]);
    if (empty.length > 0) {
      const names = empty.map(nameOf).join(", ");
      notices.push(`${place}: empty in ${names}, so the game's English is shown.`);
    } else if (!row) notices.push(`${place}: it stays as it was.`);
    if (cells.original && cells.original !== original) {
      notices.push(`${place}: the code now says "${original}". Check the translations.`);
    }
    // English that nobody has edited follows the code.
    if (!cells.en || cells.en === cells.original) cells.en = original;
    if (cells.en !== original) notices.push(`${place}: English is reworded to "${cells.en}".`);

    for (const column of COLUMNS.filter((column) => column !== "key")) {
      const source = row?.cells[column] === undefined ? kept.get(key) : row;
      if (!source) continue;
      try {
        checkUnspoiled(source, column, { original, shipped: kept.get(key), vocabulary });
        if (column === "note" || column === "original") continue;
        const cell = cells[column];
        if (!cell || cell === original && column === "en") continue;
        const read = readCell(cell, column, message);
        // A translation that equals English is left out of its table, since English is the fallback.
        if (column === "en" || read !== cells.en) tables[column][key] = read;
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        const file = source === row ? "" : ", in the shipped sheet";
        faults.push(`${placeOf(source, column)}${file}: ${error.message}.`);
      }
    }
    return { ...cells, original };
  });
  if (faults.length > 0) throw new SheetError(faults);
  return { tables, rows, notices };
}

function byKey(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.cells.key, row]));
}
