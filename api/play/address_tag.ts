import { createHmac } from "node:crypto";
import { listSecrets } from "../../protocol/http/secrets.ts";
import type { Settings } from "../settings.ts";

/**
 * A number by which one arena can tell that two players share an address, and learn no more. There
 * are few enough addresses to try them all, so its key is a secret that no arena holds.
 */
export function tagAddress(settings: Settings, boot: string, addressGroup: string): number {
  const [secret] = listSecrets(settings.COIL_GUEST_SECRET);
  const hash = createHmac("sha256", secret).update(`address ${boot} ${addressGroup}`);
  return hash.digest().readUIntBE(0, 6);
}
