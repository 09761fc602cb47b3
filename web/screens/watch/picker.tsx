import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Profile } from "../../../protocol/mirror.ts";
import type { Session } from "../../game/session/session.ts";
import { Name } from "../../looks/name.tsx";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { follow, listChoices, neighbour } from "./choices.ts";
import "./picker.css";

/** Says whose snake is followed, between buttons that step through `favourites` and the board. */
export function Picker(
  { session, favourites = [] }: { session: Session; favourites?: Profile[] },
): JSX.Element {
  const leaders = session.standings.value.leaders.map(({ profile }) => profile);
  const choices = listChoices(favourites, leaders), following = session.following.value;
  const followed = following === "nobody" ? undefined : session.followed.value;
  // Steps count from the last pick, so that quick taps add up and a dead snake can be passed.
  const [picked, setPicked] = useState<number | undefined>(favourites[0]?.id);
  const from = choices.some(({ id }) => id === picked) ? picked : followed?.id;
  const before = neighbour(choices, from, -1), after = neighbour(choices, from, 1);
  const pick = (profile?: Profile): void => {
    if (!profile) return;
    // The top of the board stands for whoever leads, now and later.
    const id = profile === leaders[0] && !favourites.includes(profile) ? undefined : profile.id;
    setPicked(id);
    follow(session, id);
  };
  // Unlike `useKeys`, this goes on working once a click has left the focus on a button.
  useLayoutEffect(() => {
    const onKey = ({ code, repeat, altKey, metaKey }: KeyboardEvent): void => {
      if (!repeat && !altKey && !metaKey) pick({ ArrowLeft: before, ArrowRight: after }[code]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const button = (way: "back" | "next", to?: Profile): JSX.Element => (
    <button
      type="button"
      aria-label={t(`watch.${way}`)}
      aria-disabled={!to}
      onClick={() => pick(to)}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <div class="picker">
      {button("back", before)}
      <p role="status">
        <small>
          {t(!followed ? "watch.nobody" : following === "leader" ? "watch.leader" : "watch.chosen")}
        </small>
        {followed && <Name profile={followed} />}
      </p>
      {button("next", after)}
    </div>
  );
}
