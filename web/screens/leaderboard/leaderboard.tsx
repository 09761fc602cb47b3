import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Mode } from "../../../protocol/modes/list.ts";
import type { Period } from "../../../protocol/http/leaderboard.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { MODES } from "../../modes/list.ts";
import { chosenMode } from "../../game/start.ts";
import { navigate } from "../../ui/navigation.tsx";
import { Page } from "../../ui/page.tsx";
import { Picture } from "../../ui/picture.tsx";
import { t } from "../../text/messages.ts";
import type { Start } from "./paging.ts";
import { BoardPage, OwnRank, Search } from "./views.tsx";
import { WeeksPrizes } from "./week.tsx";
import "./leaderboard.css";

const PERIODS: Period[] = ["day", "week", "all"];
const USUAL_PERIOD: Period = "week";
const SEARCH_LENGTH_MAX = 32;

/** The boards are tabs of one screen, so they share its history entry. */
function showBoard(mode: Mode, period: Period): void {
  chosenMode.value = mode;
  const query = period === USUAL_PERIOD ? "" : `?period=${period}`;
  navigate(`/leaderboard/${mode}${query}`, { replace: true });
}

export default function Leaderboard({ mode: named }: { mode?: Mode }): JSX.Element {
  const mode = named ?? chosenMode.peek();
  const { query } = useLocation(),
    period = PERIODS.find((name) => name === query.period) ?? USUAL_PERIOD;
  // An address without a mode gets one, so that it shows others the same board.
  useLifetime(() => named ? chosenMode.value = named : showBoard(mode, period));
  const [view, setView] = useState<Start | "mine">(query.at === "me" ? "mine" : {});
  const [search, setSearch] = useState("");
  const typed = search.replace(/\p{Cc}/gu, "").trim(), mine = view === "mine" && !typed;
  const go = (next: Start | "mine"): void => {
    setSearch("");
    setView(next);
  };
  /** A search or the player's own rank carries over to another board. A page does not. */
  const turn = (toMode: Mode, toPeriod: Period): void => {
    showBoard(toMode, toPeriod);
    if (view !== "mine") setView({});
  };

  const controls = (
    <div class="board-controls">
      <div class="modes">
        {Object.values(MODES).map(({ name, Emblem }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === mode}
            onClick={() => turn(name, period)}
          >
            <Emblem />
            {t(`${name}.name`)}
          </button>
        ))}
      </div>
      <div class="periods">
        {PERIODS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === period}
            onClick={() => turn(mode, name)}
          >
            {t(`leaderboard.${name}`)}
          </button>
        ))}
      </div>
      <div class="field" role="search">
        <Picture name="search" />
        <input
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          placeholder={t("leaderboard.search")}
          aria-label={t("leaderboard.search")}
          maxLength={SEARCH_LENGTH_MAX}
          enterKeyHint="search"
          autocorrect="off"
          spellcheck={false}
        />
        {search && (
          <button
            type="button"
            aria-label={t("leaderboard.clear")}
            onClick={() => setSearch("")}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      <button
        type="button"
        class="button"
        aria-pressed={mine}
        onClick={() => go(mine ? {} : "mine")}
      >
        <Picture name="pin" />
        {t("leaderboard.mine")}
      </button>
    </div>
  );
  const key = `${mode} ${period}`, props = { board: { mode, period }, go };
  return (
    <Page title={t("menu.leaderboard")} class="leaderboard" pinned={controls}>
      {period === "week" && !typed && <WeeksPrizes />}
      {typed
        ? <Search key={key} {...props} typed={typed} />
        : view === "mine"
        ? <OwnRank key={key} {...props} />
        : <BoardPage key={key} {...props} start={view} />}
    </Page>
  );
}
