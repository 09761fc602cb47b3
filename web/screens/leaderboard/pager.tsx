import type { JSX } from "preact";
import type { LeaderboardResponse } from "../../../protocol/http/leaderboard.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../text/messages.ts";
import { type Start, startAround, type Step, stepsFrom } from "./paging.ts";

/** Steps through a board, or jumps to a typed rank. A board of one page has no pager. */
export function Pager(
  { page, go }: { page: LeaderboardResponse; go(start: Start): void },
): JSX.Element | null {
  const steps = stepsFrom(page);
  if (!steps.previous && !steps.next) return null;
  const button = (step: Step): JSX.Element => (
    <button
      type="button"
      class={`button ${step}`}
      aria-label={t(`leaderboard.${step}`)}
      disabled={!steps[step]}
      onClick={() => go(steps[step]!)}
    >
      <Icon name="back" />
    </button>
  );
  // A phone's number pad has no Enter, so leaving the field jumps too.
  const jump = ({ value }: HTMLInputElement): void => {
    const digits = value.replace(/\D/g, "");
    if (digits) go(startAround(Number(digits), page.total));
  };
  return (
    <nav class="pager">
      {button("first")}
      {button("previous")}
      <label>
        <input
          inputMode="numeric"
          enterKeyHint="go"
          placeholder={t("leaderboard.jump.short")}
          aria-label={t("leaderboard.jump")}
          onChange={({ currentTarget }) => jump(currentTarget)}
        />
        <small>{t("leaderboard.total", { total: page.total })}</small>
      </label>
      {button("next")}
      {button("last")}
    </nav>
  );
}
