import { isIPv6 } from "node:net";
import { z } from "zod";
import { Region } from "../protocol/http/fields.ts";
import { listSecrets, SecretSetting } from "../protocol/http/secrets.ts";
import { BODY_MAX_MM } from "../protocol/motion/size.ts";
import { ARENA_ROOMS_MAX } from "../protocol/private_room.ts";
import { MACHINE_ID } from "./socket/fly.ts";
import { SOCKET_PATHS } from "./socket/sockets.ts";

const whole = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, "must be a whole number").transform(Number)
    .pipe(z.number().min(min).max(max));

const START_MIN_MM = 2000;

const lengthsMm = z.string()
  .transform((list) => list.split(",").map((metres) => Math.round(Number(metres) * 1000)))
  .refine(
    (lengths) => lengths.every((mm) => mm >= START_MIN_MM && mm <= BODY_MAX_MM),
    `must be metres from ${START_MIN_MM / 1000} to ${BODY_MAX_MM / 1000}, separated by commas`,
  );

/** The environment variables that set an arena up. docs/running.md says what each is for. */
const schema = z.object({
  COIL_HOST: z.string().default("127.0.0.1"),
  COIL_PORT: whole(0, 65_535).default(0),
  // The API takes 200 characters, with the machine's id.
  COIL_PUBLIC_URL: z.url({ protocol: /^wss?$/, normalize: true }).max(120).optional(),
  COIL_SOCKETS: z.enum(SOCKET_PATHS).default(SOCKET_PATHS[0]),
  COIL_REGION: Region.optional(),
  COIL_API_URL: z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, "")),
  COIL_TICKET_SECRET: SecretSetting,
  COIL_REPORT_SECRET: SecretSetting,
  COIL_OUTBOX_DIR: z.string(),
  COIL_OUTBOX_BYTES_MAX: whole(1, 2 ** 40).optional(),
  // A fifth fewer than one core was measured to hold in both modes and in its worst cases.
  COIL_SEATS_MAX: whole(1, 20_000).default(4000),
  COIL_SPECTATORS_MAX: whole(0, 20_000).optional(),
  COIL_PRIVATE_ROOMS_MAX: whole(0, ARENA_ROOMS_MAX).optional(),
  COIL_BOTS: whole(0, 200).optional(),
  COIL_AREA_PER_SNAKE_M2: whole(20, 2000).optional(),
  COIL_START_LENGTHS_M: lengthsMm.optional(),
  COIL_ROUND_SECONDS: whole(5, 3600).optional(),
  COIL_SEED: whole(0, 2 ** 31).optional(),
  COIL_METRICS_PORT: whole(0, 65_535).optional(),
  COIL_STATS_PORT: whole(0, 65_535).optional(),
  COIL_STOP_WITH_STDIN: z.stringbool().default(false),
  COIL_OPEN_FILES: whole(1, 2 ** 53).optional(),
  FLY_MACHINE_ID: z.string().regex(MACHINE_ID).optional(),
  FLY_REGION: Region.optional(),
}).refine((settings) => !settings.FLY_MACHINE_ID || settings.COIL_PUBLIC_URL, {
  path: ["COIL_PUBLIC_URL"],
  error: "must be set on Fly, as in wss://APP.fly.dev/",
}).refine(
  ({ COIL_TICKET_SECRET, COIL_REPORT_SECRET }) =>
    new Set(listSecrets(COIL_TICKET_SECRET)).isDisjointFrom(
      new Set(listSecrets(COIL_REPORT_SECRET)),
    ),
  { path: ["COIL_REPORT_SECRET"], error: "must differ from COIL_TICKET_SECRET" },
);

export type Settings = z.infer<typeof schema>;

/** Throws an error that names every missing or bad setting. An empty one counts as missing. */
export function readSettings(get: (name: string) => string | undefined): Settings {
  const given = Object.keys(schema.shape).map((name) => [name, get(name) || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given), {
    error: (issue) => issue.input === undefined ? "is not set" : undefined,
  });
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Error(`Cannot start the arena. ${faults.join("; ")}`);
}

/** Where players are told to connect. `port` is the one that the arena listens on. */
export function publicUrl(settings: Settings, port: number): string {
  const { COIL_HOST: host, COIL_PUBLIC_URL, FLY_MACHINE_ID } = settings;
  if (!COIL_PUBLIC_URL) return `ws://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const url = new URL(COIL_PUBLIC_URL);
  if (FLY_MACHINE_ID) url.searchParams.set("machine", FLY_MACHINE_ID);
  return url.href;
}
