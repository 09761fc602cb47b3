import type { Message } from "../../text/translator.ts";

export const suspects = {
  "suspects.title": "Suspect runs",
  "suspects.none": "No suspect runs",
  "suspects.about": "A top run shows here if half of its score may have been fed to it.",
  "suspects.more": { one: "{count} more follows.", other: "{count} more follow." },
  "suspects.stale": "This list may be out of date. {why}",
  "suspects.left": "That run has left the list. Choose another.",
  "suspects.place.all": "No. {rank} of all time",
  "suspects.place.week": "No. {rank} this week",
  "suspects.place.day": "No. {rank} today",
  "suspects.share": "{percent}% suspect",
  "suspects.sources": "Where the score came from",
  "suspects.newGuests": "{percent}% from brand-new guests",
  "suspects.repeatVictims": "{percent}% from the same victims again and again",
  "suspects.sameAddress": "{percent}% from players at this player’s address",
  "suspects.rest": "{percent}% from none of these",
  "suspects.class":
    "A class or a family shares an address too. Watch whether the victims try to survive.",
  "suspects.recording": "The recording of this run",
  "suspects.unrecorded": "This run has no recording.",
  "suspects.strike": "Strike…",
  "suspects.ban": "Ban for cheating…",
  "suspects.clear": "Looks fair",
  "suspects.log": "This player’s log",
} satisfies Record<string, Message>;
