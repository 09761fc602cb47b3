import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";
import { t } from "../text/messages.ts";
import { takeFocus } from "./focus.ts";
import { useKeys } from "./hooks.ts";
import { showMenu, useTitle } from "./navigation.tsx";
import "./page.css";

interface PageProps {
  title: string;
  /** Added to the card. `fitted` makes it only as tall as its content. */
  class?: string;
  /** Goes at the end of the title's row. */
  aside?: ComponentChildren;
  /** Stays under the title while `children` scroll. */
  pinned?: ComponentChildren;
  children: ComponentChildren;
}

/** A card that fills a phone's screen, with a title and the way back to the menu. */
export function Page(
  { title, class: kind = "", aside, pinned, children }: PageProps,
): JSX.Element {
  useTitle(title);
  useKeys(["Escape"], showMenu);
  return (
    <main class={`page card ${kind}`}>
      <header>
        <a class="button" href="/" aria-label={t("action.menu")}>
          <Icon name="back" />
        </a>
        <h1 key={title} ref={takeFocus} tabIndex={-1}>{title}</h1>
        {aside}
      </header>
      {pinned}
      <div class="page-body">{children}</div>
    </main>
  );
}
