import { account } from "./en/account.ts";
import { common } from "./en/common.ts";
import { connection } from "./en/connection.ts";
import { errors } from "./en/errors.ts";
import { grow } from "./en/grow.ts";
import { leaderboard } from "./en/leaderboard.ts";
import { mail } from "./en/mail.ts";
import { menu } from "./en/menu.ts";
import { merge } from "./en/merge.ts";
import { moderation } from "./en/moderation.ts";
import { nickname } from "./en/nickname.ts";
import { play } from "./en/play.ts";
import { quests } from "./en/quests.ts";
import { recording } from "./en/recording.ts";
import { rooms } from "./en/rooms.ts";
import { settings } from "./en/settings.ts";
import { share } from "./en/share.ts";
import { shop } from "./en/shop.ts";
import { watch } from "./en/watch.ts";

/** Every text that a player sees. `{name}` is a placeholder; plural forms go by `{count}`. */
export const en = {
  ...common,
  ...menu,
  ...grow,
  ...merge,
  ...play,
  ...connection,
  ...leaderboard,
  ...recording,
  ...watch,
  ...rooms,
  ...share,
  ...shop,
  ...quests,
  ...nickname,
  ...account,
  ...mail,
  ...settings,
  ...moderation,
  ...errors,
};
