/** What the check saw go wrong, with its likely cause. */
export class Fault extends Error {
  /** `mayPass` is for what a sound game also does for a few seconds, such as restarting. */
  constructor(seen: string, cause: string, readonly mayPass = false) {
    super(`${seen}\nLikely cause: ${cause}`);
  }
}
