import type { ComponentChildren, JSX } from "preact";
import type { GameProps } from "../mode.ts";
import { Board } from "./board.tsx";
import { Feed } from "./feed.tsx";
import { Minimap } from "./minimap.tsx";

/**
 * What somebody who watches is told of the game. It goes in a `.hud`, and leaves the top left
 * corner for a `.leave` button. `children` hang under the unfolded board.
 */
export function ViewerHud(
  { session, mode, children }: GameProps & { children?: ComponentChildren },
): JSX.Element {
  return (
    <>
      <mode.ViewerHud session={session} />
      {!session.resting.value && (
        <>
          <div class="ticker">
            <Feed session={session} mode={mode} />
          </div>
          <Minimap session={session} />
          <Board session={session}>{children}</Board>
        </>
      )}
    </>
  );
}
