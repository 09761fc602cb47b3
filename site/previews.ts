// The title and picture with which a link unfolds in a chat app. Such an app runs no script, so
// they are in the page's head.
import { html } from "hono/html";
import { readScore } from "../protocol/http/challenge.ts";
import type { RecordedRun } from "../protocol/http/recordings.ts";
import { isMode } from "../protocol/modes/list.ts";
import { formatRoomCode, readRoomCode } from "../protocol/private_room.ts";
import type { Language } from "../web/text/languages.ts";
import { PREVIEW_IMAGE } from "./preview_image.ts";
import { type Translate, translateInto } from "./translate.ts";

export type FindRun = (id: string) => Promise<RecordedRun | undefined>;

/** The tags for a screen's address. */
export async function previewTags(url: URL, language: Language, findRun: FindRun): Promise<string> {
  const t = translateInto(language);
  const tags = {
    site_name: t("title"),
    title: await titleOf(url, t, findRun) ?? `${t("title")} · ${t("menu.tagline")}`,
    description: t("preview.about"),
    image: new URL(PREVIEW_IMAGE.path, url).href,
    "image:width": PREVIEW_IMAGE.width,
    "image:height": PREVIEW_IMAGE.height,
  };
  return Object.entries(tags)
    .map(([name, content]) => html`<meta property="og:${name}" content="${content}">`)
    .join("") + `<meta name="twitter:card" content="summary_large_image">`;
}

/** No text is taken from the address as it stands, since anyone can write one. */
async function titleOf(url: URL, t: Translate, findRun: FindRun): Promise<string | undefined> {
  const [, screen, first = "", second = ""] = url.pathname.split("/");
  switch (screen) {
    case "": {
      const mode = url.searchParams.get("mode");
      if (!url.searchParams.has("party") || !isMode(mode)) return;
      return t("friends.message", { mode: t(`${mode}.name`) });
    }
    case "challenge": {
      const score = readScore(second);
      if (score === undefined || !isMode(first)) return;
      return t("challenge.dare", { score, mode: t(`${first}.name`) });
    }
    case "room": {
      const code = readRoomCode(decodeURIComponent(first));
      return code && t("preview.room", { code: formatRoomCode(code) });
    }
    case "runs": {
      const run = await findRun(first);
      if (!run) return t("preview.someRun");
      return t("preview.run", {
        name: run.nickname,
        score: run.score,
        mode: t(`${run.mode}.name`),
      });
    }
  }
}
