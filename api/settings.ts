import { createLocalJWKSet } from "jose";
import { z } from "zod";
import { listSecrets, SecretSetting } from "../protocol/http/secrets.ts";

const limit = (byDefault: number) =>
  z.coerce.number().pipe(z.int32().positive()).default(byDefault);

const KeyList = z.array(z.looseObject({ kty: z.string() })).nonempty();
/** Supabase documents both forms. */
const Keys = z.union([z.object({ keys: KeyList }), KeyList.transform((keys) => ({ keys }))]);
const KeySet = z.string().transform((json, context) => {
  try {
    return createLocalJWKSet(Keys.parse(JSON.parse(json)));
  } catch {
    context.addIssue("Expected a JSON Web Key Set with a key in it; use asymmetric signing keys");
    return z.NEVER;
  }
});

const Settings = z.object({
  COIL_TICKET_SECRET: SecretSetting,
  COIL_GUEST_SECRET: SecretSetting,
  COIL_REPORT_SECRET: SecretSetting,
  // Without it, no role can be changed.
  COIL_OPERATOR_SECRET: SecretSetting.optional(),
  // What Auth's access tokens are checked with: public keys when hosted, the secret locally.
  SUPABASE_JWKS: KeySet.optional(),
  SUPABASE_JWT_SECRET: z.string().min(32).optional(),
  SUPABASE_PUBLISHABLE_KEY: z.string().startsWith("sb_publishable_"),
  // Hosted Supabase runs a function in its region nearest to the caller, and names it here.
  SB_REGION: z.string().optional(),
  // The limits by address leave room for a whole school behind one.
  COIL_GUESTS_PER_ADDRESS_HOUR: limit(2000),
  COIL_TICKETS_PER_ADDRESS_MINUTE: limit(2000),
  COIL_TICKETS_PER_PLAYER_MINUTE: limit(60),
  COIL_WATCHES_PER_ADDRESS_MINUTE: limit(600),
  COIL_ROOMS_PER_PLAYER_HOUR: limit(20),
  COIL_ROOMS_PER_ADDRESS_HOUR: limit(200),
  COIL_WRONG_CODES_PER_PLAYER_HOUR: limit(20),
  COIL_WRONG_CODES_PER_ADDRESS_HOUR: limit(240),
  COIL_RENAMES_PER_PLAYER_DAY: limit(5),
  COIL_RENAMES_PER_ADDRESS_HOUR: limit(1000),
  COIL_NAME_CHECKS_PER_PLAYER_MINUTE: limit(120),
  COIL_NAME_CHECKS_PER_ADDRESS_MINUTE: limit(6000),
  COIL_EXPORTS_PER_PLAYER_HOUR: limit(10),
  COIL_NAME_REPORTS_PER_PLAYER_HOUR: limit(10),
  COIL_NAME_REPORTS_PER_ADDRESS_HOUR: limit(300),
  COIL_RECORDING_READS_PER_ADDRESS_MINUTE: limit(3000),
}).superRefine((env, context) => {
  const owners = new Map<string, string>();
  for (const [name, setting] of Object.entries(env).filter(([name]) => name.endsWith("_SECRET"))) {
    for (const secret of listSecrets(String(setting ?? ""))) {
      const owner = owners.get(secret) ?? name;
      if (owner !== name) context.addIssue(`${name} and ${owner} must not share a secret`);
      owners.set(secret, name);
    }
  }
}).refine(
  (env) => env.SUPABASE_JWKS || env.SUPABASE_JWT_SECRET,
  "Set SUPABASE_JWKS or SUPABASE_JWT_SECRET, to check Auth's access tokens with",
);
export type Settings = z.infer<typeof Settings>;

/** Supabase gives each kind of API key as a JSON dictionary. */
const DefaultKey = z.string().transform((json, context) => {
  try {
    return z.object({ default: z.string().nonempty() }).parse(JSON.parse(json)).default;
  } catch {
    context.addIssue('Expected a JSON dictionary with a key named "default"');
    return z.NEVER;
  }
});

/** What Supabase sets for an edge function. */
const Platform = z.object({
  SUPABASE_URL: z.url({ protocol: /^https?$/ }),
  SUPABASE_SECRET_KEYS: DefaultKey,
  SUPABASE_PUBLISHABLE_KEYS: DefaultKey,
});

type Environment = Record<string, string | undefined>;

export const readSettings = (env: Environment): Settings => read(Settings, env);
export const readPlatform = (env: Environment): z.infer<typeof Platform> => read(Platform, env);

/** Throws an error that names each missing or bad variable, but never its value. */
function read<Result>(schema: z.ZodType<Result>, env: Environment): Result {
  const result = schema.safeParse(env, {
    error: (issue) => issue.input === undefined ? "Not set" : undefined,
  });
  if (result.success) return result.data;
  throw new Error(`Cannot use the API's settings:\n${z.prettifyError(result.error)}`);
}
