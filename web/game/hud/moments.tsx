import { useLayoutEffect } from "preact/hooks";
import { Name } from "../../looks/name.tsx";
import { SUN } from "../../looks/palette.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Moment } from "../session/moments.ts";
import type { Session } from "../session/session.ts";
import { type Banner, banners } from "./banners.ts";

const TOPIC = "moment.";
const FLAME = "#ff9a5c", BLUSH = "#ff9d8f";

/** Gives each big moment a banner, which does not outlive the player's snake. */
export function useMomentBanners(session: Session): void {
  const alive = session.life.value.state === "alive" && !session.resting.value;
  useLayoutEffect(() => {
    if (!alive) return;
    session.onMoment = (moment) =>
      banners.show({ topic: TOPIC + moment.kind, cue: moment.kind, ...describe(moment) });
    return () => {
      session.onMoment = undefined;
      banners.withdraw(({ topic }) => topic.startsWith(TOPIC));
    };
  }, [alive]);
}

function describe(moment: Moment): Omit<Banner, "topic"> {
  switch (moment.kind) {
    case "multiKill": {
      const { kills } = moment;
      const name = kills === 2 ? "double" : kills === 3 ? "triple" : "rampage";
      return {
        title: (
          <>
            <Icon name="flame" />
            {t(`moment.${name}`, { kills })}
          </>
        ),
        colour: FLAME,
      };
    }
    case "revenge":
      return {
        title: t("moment.revenge"),
        detail: <Name profile={moment.victim} />,
        colour: BLUSH,
      };
    case "crown":
      return {
        title: (
          <>
            <Icon name="crown" />
            {t("moment.crown")}
          </>
        ),
        colour: SUN,
      };
  }
}
