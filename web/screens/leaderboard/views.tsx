// The three ways to look at a board: a page, the player's own rank, and a search.
import type { JSX } from "preact";
import type { BoardQuery, LeaderboardResponse } from "../../../protocol/http/leaderboard.ts";
import { api, runsStored } from "../../api/player.ts";
import { useSettled } from "../../ui/hooks.ts";
import { play } from "../../game/start.ts";
import { type Request, useRequest } from "../../ui/request.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { Pager } from "./pager.tsx";
import { PAGE_RUNS, type Start, startAround } from "./paging.ts";
import { Rows } from "./rows.tsx";

interface ViewProps {
  board: BoardQuery;
  go(start: Start): void;
}

export function BoardPage({ board, go, start }: ViewProps & { start: Start }): JSX.Element {
  const { focus, ...where } = start;
  const request = useRequest(
    async () => {
      const page = await api.call("GET /leaderboard", { ...board, limit: PAGE_RUNS, ...where });
      // The board has shrunk under this page, as it does at midnight.
      if (page.runs.length === 0 && page.total > 0) go({});
      return { ...page, rank: focus };
    },
    [start],
    runsStored.value,
  );
  return <Ranks {...{ board, go, request }} empty={t(`leaderboard.empty.${board.period}`)} />;
}

export function OwnRank({ board, go }: ViewProps): JSX.Element {
  const request = useRequest(
    () => {
      return api.callIfPlayer("GET /leaderboard/me", { ...board, around: PAGE_RUNS / 2 });
    },
    [],
    runsStored.value,
  );
  return <Ranks {...{ board, go, request }} empty={t("leaderboard.unranked")} />;
}

function Ranks({ board: { mode }, go, request, empty }: ViewProps & {
  request: Request<LeaderboardResponse & { rank?: number | null } | undefined>;
  empty: string;
}): JSX.Element {
  return (
    <Loaded request={request} waiting={t("leaderboard.loading")}>
      {(page) =>
        page?.runs.length
          ? (
            <>
              <Rows runs={page.runs} focus={page.rank} />
              <Pager page={page} go={go} />
            </>
          )
          : (
            <Empty>
              <p>{empty}</p>
              <button type="button" class="button strong" onClick={() => play(mode)}>
                {t("menu.play", { mode: t(`${mode}.name`) })}
              </button>
            </Empty>
          )}
    </Loaded>
  );
}

export function Search({ board, go, typed }: ViewProps & { typed: string }): JSX.Element {
  const nickname = useSettled(typed);
  const request = useRequest(
    async () => {
      return nickname
        ? await api.call("GET /leaderboard/search", { ...board, nickname })
        : undefined;
    },
    [nickname],
    runsStored.value,
  );
  const shown = nickname === typed ? request : { ...request, state: "loading" as const };
  return (
    <Loaded request={shown} waiting={t("leaderboard.searching")}>
      {(found) =>
        found?.runs.length
          ? <Rows runs={found.runs} open={(rank) => go(startAround(rank, rank))} />
          : (
            <Empty>
              <p>{t("leaderboard.unfound", { name: nickname! })}</p>
            </Empty>
          )}
    </Loaded>
  );
}
