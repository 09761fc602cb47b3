// The addresses of the screens. The build runs this file to tell the site's server which addresses
// exist, so screens may be imported here only by `import()`.
import type { ComponentType } from "preact";

export interface ScreenRoute {
  /** Each `:name` becomes a prop of the screen. `:mode` matches only the name of a mode. */
  path: string;
  // deno-lint-ignore no-explicit-any
  load(): Promise<{ default: ComponentType<any> }>;
  /**
   * Set on a screen that shows nothing of one player's. Any other gives way to the menu when the
   * browser becomes another player, and asks a player whose session has ended to log in.
   */
  impersonal?: true;
  /** Set on a screen that draws a game, and so has no use for the menu's backdrop. */
  drawsGame?: true;
}

export const MAILED_LINK_PATH = "/account/link";

/** A screen that shows other people's play. */
const SHOW = { impersonal: true, drawsGame: true } as const;

/** The screens that are downloaded after the menu, in this order. */
export const ROUTES: ScreenRoute[] = [
  { path: "/leaderboard/:mode?", load: () => import("../screens/leaderboard/leaderboard.tsx") },
  { path: "/shop", load: () => import("../screens/shop/shop.tsx") },
  { path: "/quests", load: () => import("../screens/quests/quests.tsx") },
  { path: "/profile", load: () => import("../screens/profile/profile.tsx") },
  { path: "/settings", load: () => import("../screens/settings/settings.tsx"), impersonal: true },
  { path: "/rooms", load: () => import("../screens/rooms/rooms.tsx") },
  { path: "/room/:code", load: () => import("../screens/rooms/room.tsx") },
  { path: "/room/:code/screen", load: () => import("../screens/watch/big_screen.tsx"), ...SHOW },
  { path: "/watch/:mode", load: () => import("../screens/watch/watch.tsx"), ...SHOW },
  { path: "/runs/:id", load: () => import("../screens/recording/recording.tsx"), ...SHOW },
  {
    path: "/challenge/:mode/:score",
    load: () => import("../screens/share/challenge_page.tsx"),
    impersonal: true,
  },
  { path: "/log-in", load: () => import("../screens/account/log_in.tsx"), impersonal: true },
  { path: "/sign-up", load: () => import("../screens/account/sign_up.tsx"), impersonal: true },
  { path: "/account/reset", load: () => import("../screens/account/reset.tsx"), impersonal: true },
  { path: MAILED_LINK_PATH, load: () => import("../screens/account/link.tsx"), impersonal: true },
  { path: "/account/delete", load: () => import("../screens/account/delete.tsx") },
];

/** The menu and the game are in the first download. */
export const MENU_PATH = "/", PLAY_PATH = "/play/:mode";

export const PATHS = [MENU_PATH, PLAY_PATH, ...ROUTES.map(({ path }) => path)];
