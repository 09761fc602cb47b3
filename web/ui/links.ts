// Links that a player gives to other people.
import { spoken } from "../text/choice.ts";
import { LINK_LANGUAGE } from "../text/languages.ts";

/** A full address of the site. A chat app that unfolds it gets its title in the sender's language. */
export function linkTo(path: string): string {
  const url = new URL(path, location.href), { language } = spoken.value;
  if (language !== "en") url.searchParams.set(LINK_LANGUAGE, language);
  return url.href;
}

export type Handover = "shared" | "copied" | "select";

/**
 * Hands a link over in the best way that works here. Plain HTTP has neither a share sheet nor a
 * clipboard, and a browser may refuse either. Call it inside the player's tap.
 */
export async function handOver(data: ShareData & { url: string }): Promise<Handover> {
  try {
    if (navigator.share) {
      await navigator.share(navigator.canShare?.(data) ? data : { text: data.text, url: data.url });
      return "shared";
    }
  } catch (error) {
    if ((error as Error).name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(data.url);
    return "copied";
  } catch {
    return "select";
  }
}
