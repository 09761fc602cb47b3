import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Mode } from "../../protocol/modes/list.ts";
import type { MailedLink } from "../api/mailed_link.ts";
import { Icon } from "./icon.tsx";
import { closeSheet } from "./sheet.tsx";
import type { PlayMode } from "../game/mode.ts";
import { type MessageKey, t } from "../text/messages.ts";
import { allowBack } from "./history.ts";

/** The screens that need nothing but their name. */
export type Place =
  | "menu"
  | "leaderboard"
  | "shop"
  | "quests"
  | "profile"
  | "settings"
  | "signUp"
  | "logIn"
  | "forgot"
  | "delete";

/** Each game is a new object, so that starting one again begins from nothing. */
export type Screen =
  | { name: Place }
  | { name: "game"; mode: PlayMode }
  | { name: "link"; link: MailedLink };

export const screen = signal<Screen>({ name: "menu" });

/** The mode last played or looked up. The leaderboard shows it, and Enter plays it. */
export const chosenMode = signal<Mode>("grow");

/** Good news that the menu shows once, such as that the player has logged in. */
export const notice = signal<MessageKey | undefined>(undefined);

/** The screens that Back leads through, the nearest last. It never leads into a game. */
const trail: Place[] = [];
let held: (() => boolean) | undefined;

export function play(mode: PlayMode): void {
  chosenMode.value = mode.name;
  go({ name: "game", mode });
}

export function show(name: Place, news?: MessageKey): void {
  go({ name }, news);
}

/** Back does nothing whenever `holds` returns true, until `signal` aborts. */
export function holdBack(signal: AbortSignal, holds: () => boolean): void {
  held = () => !signal.aborted && holds();
}

/** Returns false on the menu, where there is nothing to go back to. */
export function goBack(): boolean {
  if (held?.()) allowBack(trail.length);
  else if (screen.value.name === "menu") return false;
  else show(trail.at(-1) ?? "menu");
  return true;
}

function go(to: Screen, news?: MessageKey): void {
  const from = screen.value.name;
  if (from !== "game" && from !== "link") trail.push(from);
  const seen = to.name === "menu" ? 0 : (trail as string[]).indexOf(to.name);
  if (seen >= 0) trail.length = seen;
  if (to.name === "game") trail.splice(0, Infinity, "menu");
  allowBack(trail.length);
  closeSheet();
  notice.value = news;
  screen.value = to;
}

export function showMenu(): void {
  show("menu");
}

export function GoButton(
  { to, ...rest }: {
    to: Place;
    class?: string;
    title?: string;
    "aria-label"?: string;
    children: ComponentChildren;
  },
): JSX.Element {
  return <button type="button" class="button" {...rest} onClick={() => show(to)} />;
}

export function MenuButton(): JSX.Element {
  return (
    <GoButton to="menu">
      <Icon name="back" />
      {t("action.menu")}
    </GoButton>
  );
}

/** The ways out of a finished run. */
export function Exits(): JSX.Element {
  return (
    <div class="exits">
      <MenuButton />
      <GoButton to="leaderboard">
        <Icon name="crown" />
        {t("menu.leaderboard")}
      </GoButton>
    </div>
  );
}
