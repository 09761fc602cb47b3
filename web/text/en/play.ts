/** What shows during and after a run, in any mode. */
export const play = {
  "board.label": "Top snakes now",
  "board.rank": "#{rank} of {population}",
  "board.population": { one: "{count} snake", other: "{count} snakes" },
  "board.more": "Top ten, sound and inviting",

  "minimap.label": "Map of the island",

  "feed.wall": "{victim} fell in the sea",

  "popup.gain": "+{gain}",
  "popup.loss": "−{loss}",
  "popup.kill": "Gotcha!",

  "moment.double": "Double kill!",
  "moment.triple": "Triple kill!",
  "moment.rampage": "Rampage! ×{kills}",
  "moment.revenge": "Revenge!",
  "moment.crown": "You took the crown!",

  "sound.on": "Sound on",
  "sound.off": "Sound off",

  "death.wall": "You fell in the sea",
  "death.unseen": "Your run has ended",
  "death.kills": "Kills",
  "death.time": "Time",
  "death.newBest": "New best!",
  "death.saving": "Saving…",
  "death.late": "Not saved yet",
  "death.unplayed": "Not counted, as you didn’t steer",
  "death.private": "Private: no leaderboard or coins",
  "death.saved": "Saved",
  "death.lost": "This run could not be saved",

  "link.joining": "Heading for the island…",
  "link.resuming": "Connection lost. Reconnecting…",

  "replay.title": "Replay",
  "replay.skip": "Skip",
  "replay.again": "Watch again",

  "hint.steer.touch": "Drag anywhere to steer",
  "hint.steer.mouse": "Point where you want to go",
  "hint.steer.keys": "Steer with the arrows or WASD",
  "hint.boost.touch": "To boost, drag farther or hold a second finger",
  "hint.boost.mouse": "Hold a mouse button to boost",
  "hint.boost.keys": "Hold Space or Shift to boost",
};
