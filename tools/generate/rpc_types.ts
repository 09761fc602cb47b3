import type { PGlite } from "@supabase/lite/pglite";

/** How PostgREST carries each of Postgres's types in JSON. */
const JSON_TYPES: Record<string, string> = {
  bigint: "number",
  boolean: "boolean",
  date: "string",
  integer: "number",
  jsonb: "object",
  text: "string",
  uuid: "string",
  void: "void",
};

interface Signature {
  name: string;
  parameters: { name: string; type: string; optional: boolean }[];
  returns: string;
}

const SIGNATURES = `
  select proname as name, pg_get_function_result(oid) as returns, (
    select coalesce(json_agg(json_build_object(
      'name', proargnames[place], 'type', type::regtype::text,
      'optional', place > pronargs - pronargdefaults
    ) order by place), '[]')
    from unnest(proargtypes::oid[]) with ordinality as parameter (type, place)
  ) as parameters
  from pg_proc
  where pronamespace = 'public'::regnamespace
    and has_function_privilege('service_role', oid, 'execute')
  order by proname`;

/** TypeScript for the functions that the API may call, and for the modes that the database has. */
export async function writeRpcTypes(database: PGlite): Promise<string> {
  const signatures = await database.query<Signature>(SIGNATURES);
  const modes = await database.query<{ mode: string }>(
    "select unnest(enum_range(null::public.game_mode))::text as mode",
  );
  return `
    export type GameMode = ${modes.rows.map(({ mode }) => JSON.stringify(mode)).join(" | ")};

    /** Every parameter allows null, since Postgres has no way to declare that one does not. */
    export interface Functions {
      ${signatures.rows.map(writeMember).join("\n")}
    }`;
}

function writeMember({ name, parameters, returns }: Signature): string {
  const fields = parameters.map(({ name, type, optional }) =>
    `${name}${optional ? "?" : ""}: ${jsonType(type)} | null;`
  );
  const input = fields.length > 0 ? `parameters: { ${fields.join(" ")} }` : "";
  return `${name}(${input}): ${jsonType(returns)};`;
}

function jsonType(type: string): string {
  if (type.endsWith("[]")) return `${jsonType(type.slice(0, -2))}[]`;
  if (type in JSON_TYPES) return JSON_TYPES[type];
  throw new Error(`Cannot type ${type}: add it to JSON_TYPES in tools/generate/rpc_types.ts`);
}
