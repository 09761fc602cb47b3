import { z } from "zod";
import { listSecrets } from "./secret_list.ts";

/** A secret travels in a header, and an error about a bad header would quote it. */
const isStrong = (secret: string): boolean =>
  /^[!-~]{32,}$/.test(secret) && new Set(secret).size >= 8;

/** The value of a `COIL_*_SECRET` variable. */
export const SecretSetting: z.ZodString = z.string().refine(
  (list) => listSecrets(list).length > 0 && listSecrets(list).every(isStrong),
  "must be 32 or more random ASCII characters, or several such secrets separated by commas",
);
