import type { JSX } from "preact";
import { unlockAudio } from "../game/sound/unlock.ts";
import { drawBackdrop } from "./backdrop.ts";
import "../screens/settings/offer.ts";
import { returnAfterReload } from "./deploys.ts";
import { Fetched } from "./fetched.tsx";
import { Game } from "../screens/play/play.tsx";
import { useCanvas } from "../ui/hooks.ts";
import { places } from "./later.ts";
import { Menu } from "./menu.tsx";
import { screen } from "../ui/navigation.tsx";

// This runs inside the tap that starts a game, whichever button it is on.
screen.subscribe(({ name }) => void (name === "game" && unlockAudio()));
returnAfterReload();

export function App(): JSX.Element {
  const loaded = places.module.value;
  return (
    <>
      <Screen />
      {loaded && <loaded.ReportDialog />}
      {loaded && <loaded.FollowLastRun />}
    </>
  );
}

function Screen(): JSX.Element {
  const shown = screen.value;
  if (shown.name === "game") return <Game key={shown} mode={shown.mode} />;
  return (
    <>
      <Backdrop />
      {shown.name === "menu"
        ? <Menu />
        : <Fetched>{({ Elsewhere }) => <Elsewhere shown={shown} />}</Fetched>}
    </>
  );
}

function Backdrop(): JSX.Element {
  return <canvas ref={useCanvas(drawBackdrop)} class="viewport" aria-hidden="true" />;
}
