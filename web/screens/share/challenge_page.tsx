import type { JSX } from "preact";
import type { Mode } from "../../../protocol/modes/list.ts";
import { readScore } from "../../../protocol/http/challenge.ts";
import { MODES } from "../../modes/list.ts";
import { t, text } from "../../text/messages.ts";
import { useKeys } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { takeUp } from "./challenge.ts";
import "./share.css";

export default function ChallengePage(props: { mode: Mode; score: string }): JSX.Element {
  const { mode } = props, score = readScore(props.score);
  return (
    <Page title={t("challenge.title")} class="fitted challenge">
      {score === undefined
        ? (
          <Empty>
            <p>{t("challenge.broken")}</p>
            <a class="button strong" href="/">{t("notFound.action")}</a>
          </Empty>
        )
        : <Dare mode={mode} score={score} />}
    </Page>
  );
}

function Dare({ mode, score }: { mode: Mode; score: number }): JSX.Element {
  const { Emblem } = MODES[mode], name = t(`${mode}.name`), start = () => takeUp({ mode, score });
  useKeys(["Space", "Enter"], start);
  return (
    <>
      <p class="dare">
        {text.parts("challenge.dare", {
          score: <b class="inked">{text.number(score)}</b>,
          mode: name,
        })}
      </p>
      <p class="invitation">
        <Emblem />
        {t(`${mode}.rules`)}
      </p>
      <button type="button" class="button primary" onClick={start}>
        {t("menu.play", { mode: name })}
      </button>
    </>
  );
}
