/** A link turns bad at the first figure, and is good again only under the second. */
export const BAD_PING_MS = 200, GOOD_PING_MS = 150;
/** One slow answer is no news, and one quick answer is no cure. */
export const READINGS_TO_TURN = 3;

/** Judges the link by its pings, and does not change its mind at every wobble. */
export class LinkHealth {
  private bad = false;
  /** How many readings in a row have disagreed with the verdict. */
  private against = 0;

  /** Takes a reading, and says whether the link is bad. */
  isBadAfter(pingMs: number): boolean {
    const disagrees = this.bad ? pingMs < GOOD_PING_MS : pingMs >= BAD_PING_MS;
    this.against = disagrees ? this.against + 1 : 0;
    if (this.against === READINGS_TO_TURN) [this.bad, this.against] = [!this.bad, 0];
    return this.bad;
  }
}
