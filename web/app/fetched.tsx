import type { JSX } from "preact";
import type * as Extras from "../screens/play/extras.tsx";
import { t } from "../text/messages.ts";
import { takeFocus } from "../ui/focus.ts";
import { useKeys, useLifetime } from "../ui/hooks.ts";
import { extras, places } from "./later.ts";
import { showMenu } from "../ui/navigation.tsx";
import type * as Places from "./places.tsx";
import { Waiting } from "../ui/waiting.tsx";

interface FetchedProps {
  /** Shows meanwhile. By default it is a screen of its own. */
  Meanwhile?(): JSX.Element | null;
  children(module: typeof Places): JSX.Element | null;
}

/** Shows something whose code may have yet to come. */
export function Fetched(
  { Meanwhile = FetchingScreen, children }: FetchedProps,
): JSX.Element | null {
  useLifetime(places.load);
  const module = places.module.value;
  return module ? children(module) : <Meanwhile />;
}

/** Shows something that goes along with play, once its code has come after the first frame. */
export function Extra(
  { children }: { children(module: typeof Extras): JSX.Element },
): JSX.Element | undefined {
  const module = extras.module.value;
  return module && children(module);
}

/** For `Meanwhile`, where a screen can do without the part. */
export function Nothing(): null {
  return null;
}

export function Fetching(): JSX.Element {
  if (!places.failed.value) return <Waiting>{t("request.loading")}</Waiting>;
  return (
    <>
      <p role="alert">{t("api.chunk_missing")}</p>
      <button type="button" class="button strong" onClick={() => location.reload()}>
        {t("page.reload")}
      </button>
    </>
  );
}

function FetchingScreen(): JSX.Element {
  useKeys(["Escape"], showMenu);
  return (
    <main class="downloading">
      <div class="card" ref={takeFocus} tabIndex={-1}>
        <h1 class="unseen">{t("title")}</h1>
        <Fetching />
        <button type="button" class="button" onClick={showMenu}>{t("action.cancel")}</button>
      </div>
    </main>
  );
}
