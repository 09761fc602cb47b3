import type { JSX } from "preact";
import type { Mode } from "../../protocol/modes/list.ts";
import { t } from "../text/messages.ts";
import { MODES } from "./list.ts";
import "./tag.css";

/** A label with a mode's name and colour. With no mode, it says that any will do. */
export function ModeTag({ mode }: { mode?: Mode }): JSX.Element {
  return (
    <span class="mode-tag" style={{ "--mode": mode && MODES[mode].colour }}>
      {t(mode ? `${mode}.name` : "quests.anyMode")}
    </span>
  );
}
