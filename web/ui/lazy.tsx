// Components whose code is downloaded when it is first needed.
import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { t } from "../text/messages.ts";
import { reloadIfDeployed } from "./deploys.ts";
import { takeFocus } from "./focus.ts";
import { useKeys, useLifetime } from "./hooks.ts";
import { showMenu, useTitle } from "./navigation.tsx";
import { Waiting } from "./waiting.tsx";
import "./lazy.css";

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Starts the download early. It never rejects. */
  preload(): Promise<void>;
}

interface FallbackProps {
  failed: boolean;
}

/**
 * Lets several callers wait for one download. In WebKit, a second `import()` of a module that is
 * still on its way can resolve before the module has run.
 */
export function shared<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () =>
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
}

/**
 * `Fallback` shows until the code has come, and if it fails to. The router's own `lazy` is not
 * used, because it has no state for a failed download.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Fallback?: ComponentType<FallbackProps>,
): Lazy<Props> {
  const loaded = signal<ComponentType<Props>>(), failed = signal(false), loadOnce = shared(load);
  const preload = (): Promise<void> => {
    failed.value = false;
    return loadOnce().then((component) => void (loaded.value = component), () => {
      failed.value = true;
      reloadIfDeployed();
    });
  };
  function LazyComponent(props: Props): JSX.Element | null {
    useLifetime(preload);
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    return Fallback ? <Fallback failed={failed.value} /> : null;
  }
  return Object.assign(LazyComponent, { preload });
}

/** A fallback for a screen. It retries by reloading, since browsers remember a failed import. */
export function DownloadingScreen({ failed }: FallbackProps): JSX.Element {
  useTitle();
  useKeys(["Escape"], showMenu);
  return (
    <main class="downloading">
      <div class="card" ref={takeFocus} tabIndex={-1}>
        <h1 class="unseen">{t("title")}</h1>
        {failed
          ? (
            <>
              <p role="alert">{t("api.chunk_missing")}</p>
              <button type="button" class="button strong" onClick={() => location.reload()}>
                {t("page.reload")}
              </button>
            </>
          )
          : <Waiting>{t("request.loading")}</Waiting>}
        <a class="button" href="/">{t("action.cancel")}</a>
      </div>
    </main>
  );
}
