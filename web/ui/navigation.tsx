// Moving between screens. A plain link needs none of this, since the router takes its click.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type MessageKey, t } from "../text/messages.ts";
import { Icon } from "./icon.tsx";

/** News that the menu shows until it is left, such as that the player has logged in. */
export const notice = signal<MessageKey | undefined>(undefined);

/** The state of a history entry that `navigate` uses again instead of adding one after it. */
const TEMPORARY = "temporary";

interface NavigateOptions {
  /** Takes the place of the present history entry. */
  replace?: boolean;
  /** For a screen that Back should never lead into. Any number of games share one such entry. */
  temporary?: boolean;
}

/** Goes to an address of the site. Unlike the router's own hook, it works outside a component. */
export function navigate(path: string, { replace, temporary }: NavigateOptions = {}): void {
  const reused = history.state === TEMPORARY, state = temporary || reused ? TEMPORARY : null;
  if (replace || reused) history.replaceState(state, "", path);
  else history.pushState(state, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function showMenu(): void {
  navigate("/");
}

/** Names the open screen in the browser's tab and history. The menu has only the game's name. */
export function useTitle(screen?: string): void {
  const title = screen ? `${screen} · ${t("title")}` : t("title");
  useLayoutEffect(() => void (document.title = title), [title]);
}

export function Redirect({ to }: { to: string }): null {
  // The router starts to listen only after its children's layout effects.
  useEffect(() => navigate(to, { replace: true }), []);
  return null;
}

let hold: { path: string; applies(): boolean } | undefined;

// This is added before the router's listener, so the address is put back before the router reads it.
addEventListener("popstate", ({ isTrusted }) => {
  if (isTrusted && hold?.applies()) history.pushState(TEMPORARY, "", hold.path);
});

/** Until `signal` aborts, the browser's Back stays on this temporary screen if `holds` says so. */
export function holdBack(signal: AbortSignal, holds: () => boolean): void {
  hold = { path: location.pathname, applies: () => !signal.aborted && holds() };
}

/** It ends a game, so it is a button and not a link. */
export function MenuButton(): JSX.Element {
  return (
    <button type="button" class="button" onClick={showMenu}>
      <Icon name="back" />
      {t("action.menu")}
    </button>
  );
}

/** The ways out of a finished run, and its card's other buttons. A `ranked` run has a board. */
export function Exits(
  { ranked, children }: { ranked: boolean; children?: ComponentChildren },
): JSX.Element {
  return (
    <div class="exits">
      <MenuButton />
      {ranked && (
        <button type="button" class="button" onClick={() => navigate("/leaderboard")}>
          <Icon name="crown" />
          {t("menu.leaderboard")}
        </button>
      )}
      {children}
    </div>
  );
}
