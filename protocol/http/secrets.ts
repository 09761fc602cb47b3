import { z } from "zod";

/**
 * A secret setting may list several, separated by commas, so that one can be replaced with no
 * downtime. The first is the one to sign with or to send, and all of them are accepted.
 */
export function listSecrets(setting: string): string[] {
  return setting.split(",").map((secret) => secret.trim()).filter((secret) => secret !== "");
}

/** Printable ASCII only: a secret is sent in a header, and `fetch` quotes a bad one in its error. */
const isStrong = (secret: string): boolean =>
  /^[!-~]{32,}$/.test(secret) && new Set(secret).size >= 8;

/** The value of a `COIL_*_SECRET` variable. */
export const SecretSetting: z.ZodString = z.string().refine(
  (list) => listSecrets(list).length > 0 && listSecrets(list).every(isStrong),
  "must be 32 or more random ASCII characters, or several such secrets separated by commas",
);
