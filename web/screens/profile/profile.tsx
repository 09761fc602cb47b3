import type { ComponentChildren, JSX } from "preact";
import type { MeResponse, ModeStats } from "../../../protocol/http/profile.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { me, refreshPlayer } from "../../api/player.ts";
import { Name } from "../../ui/name.tsx";
import { Figure } from "../../game/hud/summary.tsx";
import { Preview } from "../../looks/preview.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { GoButton } from "../../ui/navigation.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, LoadedPlayer } from "../../ui/states.tsx";
import { Coins } from "../../ui/coins.tsx";
import { duration, t, text } from "../../text/messages.ts";
import { span } from "./span.ts";

const MOMENT: Intl.DateTimeFormatOptions = {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

/** `children` go at the foot. */
export function Profile({ children }: { children?: ComponentChildren }): JSX.Element {
  useLifetime(refreshPlayer);
  return (
    <Page
      title={t("menu.profile")}
      class="profile"
      aside={me.value && <Coins count={me.value.coins} />}
    >
      <LoadedPlayer>{(profile) => <Records me={profile} />}</LoadedPlayer>
      {children}
    </Page>
  );
}

function Records({ me }: { me: MeResponse }): JSX.Element {
  return (
    <div class="records">
      <Preview skin={me.skin} />
      <div class="counter">
        <p>
          <strong>
            <Name profile={me} />
          </strong>
        </p>
        <GoButton to="shop" class="button deed-wear">{t("profile.dress")}</GoButton>
      </div>
      <div class="totals">
        {Object.entries(me.stats).map(([mode, stats]) => (
          <Totals key={mode} mode={mode as Mode} stats={stats} />
        ))}
      </div>
      <h2>{t("profile.recent")}</h2>
      {me.recentRuns.length === 0 && <Empty>{t("profile.recent.empty")}</Empty>}
      <ol class="entries">
        {me.recentRuns.map(({ mode, score, kills, durationMs, endedAt }, index) => (
          <li key={index}>
            <span class="mode-tag" data-mode={mode}>{t(`${mode}.name`)}</span>
            <p>
              {t("kills", { count: kills })} · {duration(durationMs)}
              <small>{text.moment(new Date(endedAt), MOMENT)}</small>
            </p>
            <b>{text.number(score)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Totals({ mode, stats }: { mode: Mode; stats: ModeStats }): JSX.Element {
  return (
    <section data-mode={mode}>
      <h2>{t(`${mode}.name`)}</h2>
      <dl>
        <Figure label={t("profile.best")} value={text.number(stats.bestScore)} main />
        <Figure label={t("profile.runs")} value={text.number(stats.runs)} />
        <Figure label={t("death.kills")} value={text.number(stats.kills)} />
        <Figure label={t("profile.played")} value={span(stats.playedMs)} />
      </dl>
    </section>
  );
}
