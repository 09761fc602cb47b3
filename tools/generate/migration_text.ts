// Postgres keeps no comments that stand outside a function's body, so they are read from the files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Definition {
  /** The lines of comment just above the statement, each with its line break. */
  comment: string;
  statement: string;
}

/** Comments, strings and dollar-quoted bodies are taken whole, since they may hold a semicolon. */
const STATEMENT = /(?:--.*\n|'[^']*'|(\$\w*\$)[^]*?\1|(?!--|\$\w*\$)[^;'])+;/gy;
const COMMENTED = /^(?:\s|--.*\n)*?((?:^--.*\n)*)^(\w[^]*)/m;
const CREATES =
  /^create (?:or replace |unique |constraint )?(domain|function|index|sequence|table|trigger|type|view) ([\w.]+)/;
const COMMENTS_ON = /^comment on (\w+) ([\w.]+)(?: on ([\w.]+))? is\s+'([^]*)';$/;
const CHANGES_TABLE = /^(?:create|alter) table ([\w.]+)/;
const COMMENTED_COLUMN = /((?:^ +--.*\n)+) +(?:add (?:column )?)?(\w+)/gm;

export function readMigrations(folder: string): string[] {
  return readdirSync(folder).filter((file) => file.endsWith(".sql")).sort()
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

/**
 * The latest definition of each thing, by a key such as `table public.players` or `column
 * public.players.id`, in the order in which they first appear. One that is restated with no comment
 * keeps the comment that it had, and a `comment on` statement replaces it.
 */
export function findDefinitions(migrations: string[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  const define = (key: string, comment: string, statement: string): void => {
    definitions.set(key, { comment: comment || (definitions.get(key)?.comment ?? ""), statement });
  };
  for (const [text] of migrations.flatMap((sql) => [...sql.matchAll(STATEMENT)])) {
    const [, comment, statement] = COMMENTED.exec(text)!;
    const [, kind, name] = CREATES.exec(statement) ?? [];
    if (kind) define(keyOf(kind, name, /\son\s+([\w.]+)/.exec(statement)?.[1]), comment, statement);

    const commentOn = COMMENTS_ON.exec(statement);
    if (commentOn) {
      const [, kind, name, table, text] = commentOn, key = keyOf(kind, name, table);
      const lines = `${text.replaceAll("''", "'").replace(/^/gm, "-- ")}\n`;
      define(key, lines, definitions.get(key)?.statement ?? statement);
    }

    const table = CHANGES_TABLE.exec(statement)?.[1];
    if (!table) continue;
    const added = /\sadd (?:column )?(\w+)/.exec(statement)?.[1];
    if (added) define(`column ${table}.${added}`, comment, statement);
    for (const [, lines, column] of statement.matchAll(COMMENTED_COLUMN)) {
      define(`column ${table}.${column}`, lines.replace(/^ +/gm, ""), statement);
    }
  }
  return definitions;
}

/** Two tables may each have a trigger of one name, and `create index` names no schema. */
function keyOf(kind: string, name: string, table?: string): string {
  if (kind === "trigger") return `trigger ${table}.${name}`;
  return `${kind} ${kind === "index" ? name.split(".").at(-1) : name}`;
}
