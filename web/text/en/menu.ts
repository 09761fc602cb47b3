/** The menu. */
export const menu = {
  "menu.tagline": "One island. Far too many snakes.",
  "menu.play": "Play {mode}",
  "menu.leaderboard": "Leaderboard",
  "menu.shop": "Shop",
  "menu.quests": "Quests",
  "menu.profile": "Profile",
  "menu.watch": "Watch",
  "menu.rooms": "Rooms",
  "menu.coins": { one: "{count} coin", other: "{count} coins" },
  "menu.newcomer": "Or skip it and just play.",
  "menu.best": "Best {score}",
};
