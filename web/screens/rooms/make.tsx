import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { MODE_NAMES, MODES as FACTS } from "../../../protocol/modes/list.ts";
import { ROOM_PLAYERS_MAX } from "../../../protocol/private_room.ts";
import { api } from "../../api/player.ts";
import { chosenMode, play } from "../../game/start.ts";
import { MODES } from "../../modes/list.ts";
import { t } from "../../text/messages.ts";
import { navigate } from "../../ui/navigation.tsx";
import { Trouble, useAction } from "../../ui/request.tsx";
import { roomPath } from "./link.ts";
import { recentRoom } from "./recent.ts";

const ROUND_MINUTES = [1, 3, 5, 10], USUAL_MINUTES = 3;

export function MakeRoom(): JSX.Element {
  const [mode, setMode] = useState(chosenMode.value), [bots, setBots] = useState(true);
  const [minutes, setMinutes] = useState(USUAL_MINUTES), making = useAction();
  const { rounds } = FACTS[mode];
  const make = (event: Event): void => {
    event.preventDefault();
    if (making.busy) return;
    const form = event.currentTarget as HTMLElement;
    const terms = { mode, bots, roundSeconds: rounds ? 60 * minutes : undefined };
    making.run(async () => {
      const { code } = await api.callAsPlayer("POST /rooms", terms);
      recentRoom.value = { code, made: true };
      if (!form.isConnected) return;
      // A game without rounds has no lobby, so its host hands out the code from the room's page.
      if (rounds) play(mode, { room: code });
      else navigate(roomPath(code));
    });
  };
  return (
    <form class="stack make-room" aria-labelledby="rooms-make" onSubmit={make}>
      <h2 id="rooms-make">{t("rooms.make")}</h2>
      <p class="about">{t("rooms.make.about", { players: ROOM_PLAYERS_MAX })}</p>
      <Choice label={t("rooms.mode")} options={MODE_NAMES} chosen={mode} choose={setMode}>
        {(name) => {
          const { Emblem } = MODES[name];
          return (
            <>
              <Emblem />
              {t(`${name}.name`)}
            </>
          );
        }}
      </Choice>
      <Choice label={t("rooms.bots")} options={[true, false]} chosen={bots} choose={setBots}>
        {(on) => t(on ? "rooms.bots.on" : "rooms.bots.off")}
      </Choice>
      {rounds && (
        <Choice
          label={t("rooms.round")}
          options={ROUND_MINUTES}
          chosen={minutes}
          choose={setMinutes}
        >
          {(minutes) => t("minutes", { minutes })}
        </Choice>
      )}
      <Trouble action={making} />
      <button type="submit" class="button primary" disabled={making.busy}>
        {t(making.busy ? "request.working" : "rooms.make.go")}
      </button>
    </form>
  );
}

interface ChoiceProps<Option> {
  label: string;
  options: Option[];
  chosen: Option;
  choose(option: NoInfer<Option>): void;
  /** An option's label. */
  children(option: Option): ComponentChildren;
}

function Choice<Option>(
  { label, options, chosen, choose, children }: ChoiceProps<Option>,
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={option === chosen}
            onChange={() => choose(option)}
          />
          <span>{children(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}
