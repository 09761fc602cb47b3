import type { JSX } from "preact";
import { coloursOf } from "./outfit.ts";
import { t } from "../text/messages.ts";

/** A nickname with its snake's colours. Every name on a screen goes through here. */
export function Name(
  { profile }: { profile: { nickname: string; skin: number; bot?: boolean } },
): JSX.Element {
  const [body, marks] = coloursOf(profile.skin);
  return (
    <span class="name" style={{ "--body": body, "--marks": marks }}>
      <bdi>{profile.nickname}</bdi>
      {profile.bot && <small class="tag">{t("name.bot")}</small>}
    </span>
  );
}
