import { render } from "preact";
import { followPlayer } from "../screens/account/arrive.ts";
import { forgetMailedLink, takeMailedLink } from "../api/mailed_link.ts";
import { receiveInvitation } from "../screens/friends/invite.tsx";
import { readPartyLink } from "../screens/friends/party.ts";
import { OpenSheet } from "../ui/sheet.tsx";
import { seat } from "../game/net/tab.ts";
import { App } from "./app.tsx";
import { onBack } from "../ui/history.ts";
import { MODES } from "../modes/list.ts";
import { goBack, play, screen } from "../ui/navigation.tsx";

const invited = readPartyLink(location.search), link = invited ? undefined : takeMailedLink();
if (invited) history.replaceState(null, "", location.pathname);
if (link || invited) seat.value = undefined;
if (link) screen.value = { name: "link", link };
else if (seat.value) play(MODES[seat.value.mode]);
else receiveInvitation(invited);
screen.subscribe(({ name }) => void (name !== "link" && forgetMailedLink()));
onBack(goBack);
followPlayer();

render(
  <>
    <App />
    <OpenSheet />
  </>,
  document.body,
);
