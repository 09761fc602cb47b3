/** A random UUID. `crypto.randomUUID` does not exist over plain HTTP, as on a LAN. */
export function randomUuid(): string {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
    .replace(/x/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16));
}
