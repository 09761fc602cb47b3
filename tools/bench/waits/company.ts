// What somebody waits for to watch others, and to play with friends in a private room.
import { PHONE } from "../load/load.ts";
import { pressMs, sinceOpenedMs, type SlowBrowser } from "./browser.ts";
import { PLAYING } from "./game.ts";
import type { Timings } from "./timings.ts";

const WATCHING = ".watch .picker .name";
const LOBBY = ".room-panel .wins li";

export async function timeWatch(timings: Timings, { visit }: SlowBrowser): Promise<void> {
  await using page = await visit("/", PHONE);
  timings.add("watch", await pressMs(page, ".to-watch", WATCHING));
  timings.add("watchJoin", await pressMs(page, ".dock .primary", PLAYING));
  await page.keyboard.press("Escape");
  await using linked = await visit("/watch/grow", PHONE);
  timings.add("watchLink", await sinceOpenedMs(linked, WATCHING));
}

export async function timeRoom(timings: Timings, { visit }: SlowBrowser): Promise<void> {
  await using host = await visit("/", PHONE);
  timings.add("rooms", await pressMs(host, ".to-rooms", ".make-room"));
  await host.click(".make-room .choice label:last-child");
  const made = host.waitForResponse(/\/api\/rooms$/).then((response) => response.json());
  timings.add("roomMake", await pressMs(host, ".make-room .primary", LOBBY));
  const door = `/room/${(await made).code}`;

  await using friend = await visit(door, PHONE);
  timings.add("roomLink", await sinceOpenedMs(friend, ".room .terms"));
  timings.add("roomJoin", await pressMs(friend, ".room .primary", LOBBY));
  await friend.close();
  await using screen = await visit(`${door}/screen`, PHONE);
  timings.add("roomScreen", await sinceOpenedMs(screen, ".gathering .wins li"));
}
