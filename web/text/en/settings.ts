/** The settings, and installing the app. */
export const settings = {
  "settings.title": "Settings",
  "settings.sound": "Sound",
  "settings.sound.about": "Chimes for kills, bites and boosts.",
  "settings.vibration": "Vibration",
  "settings.vibration.about": "A buzz when it matters.",
  "settings.leftHanded": "Left-handed",
  "settings.leftHanded.about": "The left thumb steers, and the map moves out of its way.",
  "settings.hints": "Hints",
  "settings.hints.learned": "Each shows briefly, and twice at most.",
  "settings.hints.due": "They will show in your next run.",
  "settings.hints.again": "Show again",

  "install.title": "Install Coil",
  "install.action": "Install",
  "install.why": "Its own icon, and no browser bars.",
  "install.iphone": "Tap Share, then “Add to Home Screen”. Sign up first to take your snake along.",
  "install.menu": "Look for “Install” or “Add to Home screen” in your browser’s menu.",

  "language.label": "Language",
};
