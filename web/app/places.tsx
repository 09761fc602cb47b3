import type { JSX } from "preact";
import { Delete } from "../screens/account/delete.tsx";
import { Forgot, LogIn, SignUp } from "../screens/account/entry.tsx";
import { isPersonal } from "../screens/account/arrive.ts";
import { Landing } from "../screens/account/landing.tsx";
import { AccountSection } from "../screens/account/section.tsx";
import { sessionEnded } from "../api/player.ts";
import { Leaderboard } from "../screens/leaderboard/leaderboard.tsx";
import { Profile } from "../screens/profile/profile.tsx";
import { Quests } from "../screens/quests/quests.tsx";
import { Settings } from "../screens/settings/settings.tsx";
import { Shop } from "../screens/shop/shop.tsx";
import { t } from "../text/messages.ts";
import type { Place, Screen } from "../ui/navigation.tsx";
import { Page } from "../ui/page.tsx";
import { LoggedOut } from "../ui/states.tsx";

export { Folded } from "../screens/account/folded.tsx";
export { Offer } from "../screens/account/offer.tsx";
export { ChooseMode } from "../screens/friends/share.tsx";
export { Death } from "../modes/grow/death.tsx";
export { ResultsCard } from "../modes/merge/results.tsx";
export { FollowLastRun } from "../screens/play/follow.ts";
export { LastRunLine } from "../screens/play/last_run_line.tsx";
export { Missed } from "../screens/play/missed.tsx";
export { ReportDialog } from "../screens/report/dialog.tsx";
export { BanNotice, Sanction } from "../screens/sanctions/notices.tsx";
export { worded } from "../text/rest.ts";

const PLACES: Record<Exclude<Place, "menu">, () => JSX.Element> = {
  leaderboard: Leaderboard,
  shop: Shop,
  quests: Quests,
  profile: () => (
    <Profile>
      <AccountSection />
    </Profile>
  ),
  settings: Settings,
  signUp: SignUp,
  logIn: LogIn,
  forgot: () => <Forgot />,
  delete: Delete,
};

export function Elsewhere({ shown }: { shown: Screen }): JSX.Element {
  if (shown.name === "link") return <Landing link={shown.link} />;
  if (sessionEnded.value && isPersonal(shown)) {
    return (
      <Page title={t("account.title")} class="fitted">
        <LoggedOut />
      </Page>
    );
  }
  const Shown = PLACES[shown.name as keyof typeof PLACES];
  return <Shown />;
}
