import { tabStore } from "../storage.ts";

const LINK_KEY = "coil.mailedLink";

export interface LinkTokens {
  access_token: string;
  refresh_token: string;
}

/** Where a link in Auth's mail has led: to a new password, a confirmed address, or nowhere. */
export type MailedLink = { kind: "recovery" | "confirm"; tokens: LinkTokens } | { kind: "expired" };

/** Reads the fragment of the address that Auth sends the browser on to. */
export function readMailedLink(fragment: string): MailedLink | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.has("error")) return { kind: "expired" };
  const access_token = fields.get("access_token"), refresh_token = fields.get("refresh_token");
  if (!access_token || !refresh_token) return;
  const kind = fields.get("type") === "recovery" ? "recovery" : "confirm";
  return { kind, tokens: { access_token, refresh_token } };
}

/**
 * The link that this tab was opened by. Its tokens move from the address to the tab's storage, so
 * that they outlast a reload and yet are in no history. They stay until `forgetMailedLink`.
 */
export function takeMailedLink(): MailedLink | undefined {
  if (readMailedLink(location.hash)) {
    tabStore.setItem(LINK_KEY, location.hash);
    history.replaceState(null, "", location.pathname);
  }
  return readMailedLink(tabStore.getItem(LINK_KEY) ?? "");
}

export function forgetMailedLink(): void {
  tabStore.removeItem(LINK_KEY);
}
