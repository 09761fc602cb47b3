/**
 * A secret setting may list several, separated by commas, so that one can be replaced with no
 * downtime. The first is the one to sign with or to send, and all of them are accepted.
 */
export function listSecrets(setting: string): string[] {
  return setting.split(",").map((secret) => secret.trim()).filter((secret) => secret !== "");
}
