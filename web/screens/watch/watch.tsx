import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Mode, MODE_NAMES } from "../../../protocol/modes/list.ts";
import { ViewerHud } from "../../game/hud/viewer.tsx";
import type { Session } from "../../game/session/session.ts";
import { chosenMode, play } from "../../game/start.ts";
import { MODES } from "../../modes/list.ts";
import { t } from "../../text/messages.ts";
import { useKeys, useLifetime } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { navigate } from "../../ui/navigation.tsx";
import { LinkNotice, Notice } from "./notice.tsx";
import { Picker } from "./picker.tsx";
import { Spectator } from "./spectator.ts";
import { Heading, LiveCanvas } from "./stage.tsx";
import "./dock.css";

/** The public game of a mode, as it is being played. */
export default function Watch({ mode }: { mode: Mode }): JSX.Element {
  return <Live key={mode} name={mode} />;
}

function Live({ name }: { name: Mode }): JSX.Element {
  const mode = MODES[name], [spectator] = useState(() => new Spectator(mode));
  const { session } = spectator, open = spectator.connection.status.value.state === "open";
  const next = MODE_NAMES[(MODE_NAMES.indexOf(name) + 1) % MODE_NAMES.length];
  useLifetime(() => chosenMode.value = name);
  const join = (): void => play(name, { arena: spectator.arena });
  useKeys(["Enter"], join);
  return (
    <main class="game watch">
      <LiveCanvas spectator={spectator} mode={mode} />
      <LinkNotice spectator={spectator} />
      {open && <Deserted session={session} />}
      <div class="hud">
        <Heading title={t("watch.title", { mode: t(`${name}.name`) })} />
        <div class="dock">
          {open && !session.resting.value && <Picker session={session} />}
          <button
            type="button"
            class="button"
            aria-label={t("watch.title", { mode: t(`${next}.name`) })}
            onClick={() => navigate(`/watch/${next}`, { replace: true })}
          >
            <Icon name="eye" />
            {t(`${next}.name`)}
          </button>
          <button type="button" class="button primary" onClick={join}>
            {t("menu.play", { mode: t(`${name}.name`) })}
          </button>
        </div>
        {open && <ViewerHud session={session} mode={mode} />}
      </div>
    </main>
  );
}

function Deserted({ session }: { session: Session }): JSX.Element | null {
  if (session.following.value !== "nobody" || session.resting.value) return null;
  return (
    <Notice>
      <p role="status">{t("watch.deserted")}</p>
    </Notice>
  );
}
