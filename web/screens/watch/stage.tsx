// What both of a spectator's screens have.
import type { JSX } from "preact";
import type { PlayMode } from "../../game/mode.ts";
import { startRendering } from "../../game/render_loop.ts";
import { t } from "../../text/messages.ts";
import { keepAwake } from "../../ui/awake.ts";
import { takeFocus } from "../../ui/focus.ts";
import { useCanvas, useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { showMenu, useTitle } from "../../ui/navigation.tsx";
import type { Spectator } from "./spectator.ts";
import "./stage.css";

/** Showing it starts the watching, and removing it gives the spectator's place up. */
export function LiveCanvas(
  { spectator, mode }: { spectator: Spectator; mode: PlayMode },
): JSX.Element {
  const canvas = useCanvas((canvas, signal) => {
    startRendering(canvas, spectator.session, mode, signal);
    spectator.start(signal);
    keepAwake(signal);
  });
  return <canvas ref={canvas} class="viewport" />;
}

/** The screen's name, for its tab and for screen readers, and the way back to the menu. */
export function Heading({ title }: { title: string }): JSX.Element {
  useTitle(title);
  useKeys(["Escape"], showMenu);
  return (
    <>
      <h1 class="unseen" ref={takeFocus} tabIndex={-1}>{title}</h1>
      <a class="leave" href="/" aria-label={t("action.menu")}>
        <Icon name="close" />
      </a>
    </>
  );
}
