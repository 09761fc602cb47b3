// These come first, so that any component's style can override them.
import "../ui/base.css";
import "../ui/forms.css";
import { render } from "preact";
import { exec } from "preact-iso/router";
import { takeMailedLink } from "../api/mailed_link.ts";
import { seat } from "../game/net/seat.ts";
import { play } from "../game/start.ts";
import { followPlayer } from "../screens/account/player_change.ts";
import { receiveInvitation } from "../screens/friends/invitation.tsx";
import { readPartyLink } from "../screens/friends/link.ts";
import "../screens/settings/install_prompt.ts";
import { navigate } from "../ui/navigation.tsx";
import { App } from "./app.tsx";
import { MAILED_LINK_PATH, MENU_PATH, PLAY_PATH, ROUTES } from "./routes.ts";

function isAt(path: string): boolean {
  return !!exec(location.pathname, path);
}

/** Acts on what the page was opened with: a friend's link, a mailed link, or a seat to resume. */
function openFirstScreen(): void {
  const invitation = readPartyLink(location.search);
  if (invitation) navigate(MENU_PATH, { replace: true });
  else if (isAt(MENU_PATH) && takeMailedLink()) navigate(MAILED_LINK_PATH, { replace: true });
  // Whoever opens a link or another screen in mid-run has left the run.
  if (invitation || !isAt(MENU_PATH) && !isAt(PLAY_PATH)) seat.value = undefined;
  if (seat.value) play(seat.value.mode, { room: seat.value.room });
  else if (isAt(MENU_PATH)) receiveInvitation(invitation);
}

openFirstScreen();
followPlayer(() => ROUTES.some(({ path, impersonal }) => impersonal && isAt(path)));
render(<App />, document.body);
