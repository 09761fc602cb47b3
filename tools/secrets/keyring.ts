/** A deployment's secrets, and the steps that replace them while it runs. */
import { createHash, randomBytes } from "node:crypto";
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
  /** The digest of each earlier COIL_GUEST_SECRET, by which a project shows that it is this one's. */
  earlier: z.array(z.string()).default([]),
});
export type Keyring = z.infer<typeof Keyring>;

export function makeSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** The digests of every guest setting that it has had, as Supabase shows them in place of values. */
function guestDigests({ earlier, secrets }: Keyring): string[] {
  const setting = secrets.COIL_GUEST_SECRET.join(",");
  return [...earlier, createHash("sha256").update(setting).digest("hex")];
}

/** False if the project's secrets come from another keyring, or from a later copy of this one. */
export function knowsGuestDigest(keyring: Keyring, digest: string): boolean {
  return guestDigests(keyring).includes(digest);
}

function follow(
  before: Keyring | null,
  stage: Keyring["stage"],
  list: (name: Name) => string[],
): Keyring {
  const secrets = Object.fromEntries(NAMES.map((name) => [name, list(name)]));
  return Keyring.parse({ stage, secrets, earlier: before ? guestDigests(before) : [] });
}

export function makeKeyring(): Keyring {
  return follow(null, "settled", () => [makeSecret()]);
}

/**
 * The next of three steps: accept new secrets, sign with them, drop the old ones. Processes that are
 * one step apart accept each other's signatures, so each step can reach them in any order.
 */
export function rotate(keyring: Keyring): Keyring {
  const { stage, secrets } = keyring;
  switch (stage) {
    case "settled":
      return follow(keyring, "added", (name) => [...secrets[name], makeSecret()]);
    case "added":
      return follow(keyring, "promoted", (name) => {
        return [secrets[name].at(-1)!, ...secrets[name].slice(0, -1)];
      });
    case "promoted":
      // A guest's token never expires, and is the only way to reach their progress.
      return follow(keyring, "settled", (name) => {
        return name === "COIL_GUEST_SECRET" ? secrets[name] : [secrets[name][0]];
      });
  }
}

/** Voids every guest token that the newest secret did not sign. */
export function dropOldGuests(keyring: Keyring): Keyring {
  const { stage, secrets } = keyring;
  if (stage !== "settled") throw new Error("Finish the rotation first, with rotate.");
  return follow(keyring, stage, (name) => [secrets[name][0]]);
}
