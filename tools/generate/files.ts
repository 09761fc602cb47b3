import { execFileSync } from "node:child_process";
import openapiTS, { astToString } from "openapi-typescript";
import { createApi } from "../../api/app.ts";
import { connectDatabase } from "../../api/database.ts";
import { readSettings } from "../../api/settings.ts";
import { MIGRATIONS_DIR } from "../../supabase/local/lite.ts";
import { openStack, type Stack } from "../../supabase/local/stack.ts";
import { writeRpcTypes } from "./rpc_types.ts";
import { writeSchema } from "./schema.ts";
import { writeWordTable } from "./words/table.ts";

/** The text of each generated file, by its path from the repository's root. */
export async function generateFiles(): Promise<Record<string, string>> {
  const stack = await openStack(PROJECT);
  try {
    const routes = await writeRouteTypes(stack);
    const functions = await stack.withDatabase(writeRpcTypes);
    const schema = await stack.withDatabase((database) => writeSchema(database, MIGRATIONS_DIR));
    return {
      "web/api/routes.generated.ts": format(`// ${notice("the OpenAPI document")}\n\n${routes}`),
      "api/database.generated.ts": format(`// ${notice("migrations/")}\n\n${functions}`),
      "supabase/schema.generated.sql": `-- ${notice("migrations/")}\n${schema}`,
      "api/identity/nicknames/word_table.generated.ts": format(
        `// ${notice("tools/generate/words")}\n\n${writeWordTable()}`,
      ),
    };
  } finally {
    await stack.close();
  }
}

/** A database in memory, which nothing outside this process can reach. */
const PROJECT = {
  origin: "http://localhost",
  jwtSecret: crypto.randomUUID(),
  publishableKey: "sb_publishable_generate",
  secretKey: "sb_secret_generate",
};

function notice(source: string): string {
  return `Generated from ${source} by \`deno task generate\`. Do not edit.`;
}

function format(source: string): string {
  const args = ["fmt", "--ext=ts", "-"];
  return execFileSync(Deno.execPath(), args, {
    cwd: import.meta.dirname,
    input: source,
    encoding: "utf8",
  });
}

async function writeRouteTypes({ fetch }: Stack): Promise<string> {
  const api = await createApi({
    rpc: connectDatabase({ url: PROJECT.origin, secretKey: PROJECT.secretKey, fetch }),
    settings: readSettings({
      COIL_TICKET_SECRET: crypto.randomUUID(),
      COIL_GUEST_SECRET: crypto.randomUUID(),
      COIL_REPORT_SECRET: crypto.randomUUID(),
      SUPABASE_JWT_SECRET: PROJECT.jwtSecret,
      SUPABASE_PUBLISHABLE_KEY: PROJECT.publishableKey,
    }),
    now: Date.now,
  });
  const document = await (await api.request("/api/openapi.json")).json();
  // A request may leave out a field that has a default.
  return astToString(await openapiTS(document, { defaultNonNullable: false }));
}
