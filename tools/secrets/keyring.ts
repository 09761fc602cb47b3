/** A deployment's secrets, and the steps that replace them while it runs. */
import { randomBytes } from "node:crypto";
import { z } from "zod";

export const NAMES = [
  "COIL_TICKET_SECRET",
  "COIL_REPORT_SECRET",
  "COIL_GUEST_SECRET",
  "COIL_OPERATOR_SECRET",
] as const;
export type Name = typeof NAMES[number];

export const Keyring = z.object({
  stage: z.enum(["settled", "added", "promoted"]),
  /** The first of each list signs, and all are accepted. */
  secrets: z.record(z.enum(NAMES), z.array(z.string().regex(/^[\w-]{32,}$/)).nonempty()),
});
export type Keyring = z.infer<typeof Keyring>;

export function makeSecret(): string {
  return randomBytes(32).toString("base64url");
}

function withSecrets(stage: Keyring["stage"], list: (name: Name) => string[]): Keyring {
  return Keyring.parse({ stage, secrets: Object.fromEntries(NAMES.map((n) => [n, list(n)])) });
}

export function makeKeyring(): Keyring {
  return withSecrets("settled", () => [makeSecret()]);
}

/**
 * The next of three steps: accept new secrets, sign with them, drop the old ones. Processes that are
 * one step apart accept each other's signatures, so each step can reach them in any order.
 */
export function rotate({ stage, secrets }: Keyring): Keyring {
  switch (stage) {
    case "settled":
      return withSecrets("added", (name) => [...secrets[name], makeSecret()]);
    case "added":
      return withSecrets("promoted", (name) => {
        return [secrets[name].at(-1)!, ...secrets[name].slice(0, -1)];
      });
    case "promoted":
      // A guest's token never expires, and is the only way to reach their progress.
      return withSecrets("settled", (name) => {
        return name === "COIL_GUEST_SECRET" ? secrets[name] : [secrets[name][0]];
      });
  }
}

/** Voids every guest token that the newest secret did not sign. */
export function dropOldGuests({ stage, secrets }: Keyring): Keyring {
  if (stage !== "settled") throw new Error("Finish the rotation first, with rotate.");
  return withSecrets(stage, (name) => [secrets[name][0]]);
}
