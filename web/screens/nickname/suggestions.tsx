import type { JSX } from "preact";
import { t } from "../../text/messages.ts";

export function Suggestions(
  { names, pick }: { names: string[]; pick(name: string): void },
): JSX.Element {
  return (
    <div class="suggestions" role="group" aria-label={t("nickname.suggestions")}>
      {names.map((name) => (
        <button key={name} type="button" onClick={() => pick(name)}>
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}
