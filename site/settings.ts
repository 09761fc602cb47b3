import { z } from "zod";

/** Only a plain host, since the origin goes into a page and a header. */
const origin = (protocol: RegExp) =>
  z.url({ protocol, hostname: /^[\w.-]+$/ }).transform((url) => new URL(url).origin);

/** The arena's own names, so that one environment serves both. */
const Settings = z.object({
  COIL_HOST: z.string().default("127.0.0.1"),
  COIL_PORT: z.coerce.number().pipe(z.int().min(0).max(65_535)).default(0),
  COIL_API_URL: origin(/^https?$/),
  COIL_PUBLIC_URL: origin(/^wss?$/),
});
export type Settings = z.infer<typeof Settings>;

/** Throws an error that names every missing or bad setting. An empty one counts as missing. */
export function readSettings(get: (name: string) => string | undefined): Settings {
  const given = Object.keys(Settings.shape).map((name) => [name, get(name) || undefined]);
  const { data, error } = Settings.safeParse(Object.fromEntries(given));
  if (error) throw new Error(`Cannot start the site:\n${z.prettifyError(error)}`);
  return data;
}
