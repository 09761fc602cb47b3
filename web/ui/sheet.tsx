import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useModal } from "./hooks.ts";
import { t } from "../text/messages.ts";
import "./sheet.css";

/** A `Sheet` that lies over the screen, until it is closed or the screen changes. */
export const sheet = signal<JSX.Element | undefined>(undefined);

export function closeSheet(): void {
  sheet.value = undefined;
}

addEventListener("popstate", closeSheet);

export function OpenSheet(): JSX.Element | undefined {
  return sheet.value;
}

export function Sheet(
  { title, class: kind = "", children }: {
    title: string;
    class?: string;
    children: ComponentChildren;
  },
): JSX.Element {
  const dialog = useModal();
  return (
    <dialog
      ref={dialog}
      class={`card sheet ${kind}`}
      aria-labelledby="sheet-title"
      onClose={closeSheet}
    >
      <h2 id="sheet-title">{title}</h2>
      {children}
      <button type="button" class="button" onClick={closeSheet}>{t("sheet.close")}</button>
    </dialog>
  );
}
