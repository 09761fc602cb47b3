import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useStateFor } from "../../api/answer.ts";
import { me, playerTurn, sessionEnded } from "../../api/player.ts";
import { takeFocus } from "../../ui/focus.ts";
import { Claim } from "./claim.tsx";
import { draft } from "./draft.ts";

export interface NamedStart {
  /** Claims the name in the `NameField`, if one is typed there, and then calls `proceed`. */
  start(proceed: () => void): void;
  /** The dialog to show over the screen meanwhile. */
  claim?: JSX.Element;
}

/** For a screen with a `NameField` and a button that starts a game. */
export function useNamedStart(): NamedStart {
  const [claim, setClaim] = useStateFor<JSX.Element | undefined>(undefined, [playerTurn.value]);
  const start = (proceed: () => void, nickname = draft.value?.trim()): void => {
    draft.value = nickname || undefined;
    if (!nickname || me.value?.ban || sessionEnded.value) return proceed();
    setClaim(
      <Claim
        key={nickname}
        nickname={nickname}
        retry={(other) => start(proceed, other)}
        proceed={proceed}
        cancel={() => setClaim(undefined)}
      />,
    );
  };
  // When a claim is cancelled, the focus returns to the name's field.
  useLayoutEffect(() => () => {
    if (claim) queueMicrotask(() => takeFocus(document.querySelector(".nickname input")));
  }, [!claim]);
  return { start, claim };
}
