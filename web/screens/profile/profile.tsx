import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MeResponse, ModeStats } from "../../../protocol/http/profile.ts";
import { type Mode, MODE_NAMES } from "../../../protocol/modes/list.ts";
import { me, refreshPlayer, runsStored } from "../../api/player.ts";
import { Name } from "../../looks/name.tsx";
import { Figure } from "../../game/hud/summary.tsx";
import { Preview } from "../../looks/preview.tsx";
import { MODES } from "../../modes/list.ts";
import { ModeTag } from "../../modes/tag.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, LoadedPlayer } from "../../ui/states.tsx";
import { Coins } from "../../ui/coins.tsx";
import { duration, longDuration, t, text } from "../../text/messages.ts";
import { AccountSection } from "../account/section.tsx";
import "../../ui/entries.css";
import "./profile.css";

const MOMENT: Intl.DateTimeFormatOptions = {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

export default function Profile(): JSX.Element {
  useLayoutEffect(() => void refreshPlayer(), [runsStored.value]);
  return (
    <Page
      title={t("menu.profile")}
      class="profile"
      aside={me.value && <Coins count={me.value.coins} />}
    >
      <LoadedPlayer>{(profile) => <Records me={profile} />}</LoadedPlayer>
      <AccountSection />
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
        <a class="button deed-wear" href="/shop">{t("profile.dress")}</a>
      </div>
      <div class="totals">
        {MODE_NAMES.map((mode) => <Totals key={mode} mode={mode} stats={me.stats[mode]} />)}
      </div>
      <h2>{t("profile.recent")}</h2>
      {me.recentRuns.length === 0 && <Empty>{t("profile.recent.empty")}</Empty>}
      <ol class="entries">
        {me.recentRuns.map(({ mode, score, kills, durationMs, endedAt }, index) => (
          <li key={index}>
            <ModeTag mode={mode} />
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
    <section style={{ "--mode": MODES[mode].colour }}>
      <h2>{t(`${mode}.name`)}</h2>
      <dl>
        <Figure label={t("profile.best")} value={text.number(stats.bestScore)} main />
        <Figure label={t("profile.runs")} value={text.number(stats.runs)} />
        <Figure label={t("death.kills")} value={text.number(stats.kills)} />
        <Figure label={t("profile.played")} value={longDuration(stats.playedMs)} />
      </dl>
    </section>
  );
}
