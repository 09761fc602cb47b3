// The parts of the client that are fetched only once they are wanted.
import { type Signal, signal } from "@preact/signals";
import { reloadIfDeployed } from "../ui/deploys.ts";

export interface Later<Module> {
  module: Signal<Module | undefined>;
  /** This may need a reload, since browsers remember a failed import. */
  failed: Signal<boolean>;
  load(): void;
}

/** Every screen but the menu and the game. */
export const places = later(() => import("./places.tsx"));

/** Sound, vibration, hints, live quests, the map, the board and the feed. Play goes on without them if they fail. */
export const extras = later(() => import("../screens/play/extras.tsx"));

function later<Module>(
  fetchModule: () => Promise<Module>,
): Later<Module> {
  const module = signal<Module>(), failed = signal(false);
  const load = (): void => {
    failed.value = false;
    fetchModule().then(
      (loaded) => module.value = loaded,
      () => {
        failed.value = true;
        reloadIfDeployed();
      },
    );
  };
  return { module, failed, load };
}
