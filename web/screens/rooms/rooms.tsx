import type { JSX } from "preact";
import { t } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { EnterCode } from "./enter_code.tsx";
import { MakeRoom } from "./make.tsx";
import "./rooms.css";

export default function Rooms(): JSX.Element {
  return (
    <Page title={t("rooms.title")} class="fitted rooms">
      <EnterCode />
      <MakeRoom />
    </Page>
  );
}
