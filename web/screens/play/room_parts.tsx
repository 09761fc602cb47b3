// The parts of the play screen that only a game in a private room downloads.
import type { ComponentProps, JSX } from "preact";
import type { Session } from "../../game/session/session.ts";
import { DownloadingScreen, lazy, shared } from "../../ui/lazy.tsx";
import type * as InGame from "../rooms/in_game.tsx";

const load = shared(() => import("../rooms/in_game.tsx"));

/** Without it a host could not start the game, so a failed download is not passed over. */
export const RoomLayer = lazy<ComponentProps<typeof InGame.RoomLayer>>(
  () => load().then((module) => module.RoomLayer),
  ({ failed }): JSX.Element | null => failed ? <DownloadingScreen failed /> : null,
);
export const RoomButton = lazy<{ session: Session }>(() =>
  load().then((module) => module.RoomButton)
);
export const Wins = lazy<{ session: Session }>(() => load().then((module) => module.Wins));
