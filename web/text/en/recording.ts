/** The page that plays a recording. */
export const recording = {
  "recording.title": "Recorded run",
  "recording.about": "{mode} · {score} · {date}",
  "recording.play": "Play the recording",
  "recording.pause": "Pause",
  "recording.nextKill": "Next kill",
  "recording.position": "Place in the recording",
  "recording.time": "{now} of {total}",
  "recording.speed": "Speed",
  "recording.times": "{speed}×",
  "recording.late": "The recording begins {time} into the run.",
  "recording.skipped": "{time} of the run is left out here.",
  "recording.nameless": "Player",
  "recording.ended": "Run by {name}",
  "recording.again": "Watch again",
  "recording.fault.not_found":
    "There’s no recording here. It has been removed, or the link is wrong.",
  "recording.fault.cut": "This recording has been cut short, and the rest is missing.",
  "recording.fault.damaged": "This recording is damaged, and can’t be played.",
  "recording.fault.newer": "This recording needs a newer version of the game.",
};
