// The only module that touches the browser's storage. A browser may block it, in which case naming
// it throws or gives null, and a full one throws on a write. Play must go on in every case.
import { type Signal, signal } from "@preact/signals";

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Whatever the browser refuses to keep is held in memory, for as long as the page lives. */
export function openStore(storage: () => Store): Store {
  const refused = new Map<string, string | null>();
  const write = (key: string, value: string | null): void => {
    try {
      if (value === null) storage().removeItem(key);
      else storage().setItem(key, value);
      refused.delete(key);
    } catch {
      refused.set(key, value);
    }
  };
  return {
    getItem(key: string): string | null {
      if (refused.has(key)) return refused.get(key)!;
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    setItem: write,
    removeItem: (key) => write(key, null),
  };
}

/** Shared by this browser's tabs, and kept when they close. */
export const browserStore = openStore(() => localStorage);

/** Each tab has its own. It lasts through a reload, and ends with the tab. */
export const tabStore = openStore(() => sessionStorage);

/** A signal whose value is kept in `tabStore`, as JSON. */
export function tabSignal<Value>(key: string): Signal<Value | undefined> {
  const value = signal<Value | undefined>(JSON.parse(tabStore.getItem(key)!) ?? undefined);
  value.subscribe((now) => {
    if (now === undefined) tabStore.removeItem(key);
    else tabStore.setItem(key, JSON.stringify(now));
  });
  return value;
}
