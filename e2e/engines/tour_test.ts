// One tour of every screen and both modes, in each engine. It finds things by class, so that it
// reads the same in every language. Its font, DejaVu, is wider than phones' fonts, so it errs on the
// tight side.
import assert from "node:assert/strict";
import { PASSWORD } from "../../api/testing/identity_client.ts";
import { until } from "../../tools/testing/until.ts";
import { launch } from "../../tools/start/testing/launch.ts";
import { TOKEN_KEY } from "../../web/api/keyring.ts";
import { PAGE_RUNS } from "../../web/screens/leaderboard/paging.ts";
import { backstage } from "../testing/backstage.ts";
import { circler } from "../testing/circler.ts";
import { stageRecording } from "../testing/recording.ts";
import { openChromium } from "./chromium.ts";
import { openFirefox } from "./firefox.ts";
import { PROJECTOR, Tourist } from "./tourist.ts";
import { openWebKit } from "./webkit.ts";

/** Ukrainian has the longest words. Arguments after `--` name other languages to go in. */
const TOURS = [
  ["WebKit", openWebKit, ["en", "uk"]],
  ["Firefox", openFirefox, ["es"]],
  ["Chromium", openChromium, ["uk", "zh"]],
];

/** Each is as long as a name may be. */
const LONG = "Олександра Ковал",
  WIDE = "WMWMWMWMWMWMWMWM",
  WIDEST = "春夏秋冬東西南北山川花鳥風月星雲";
const EMAIL = "oleksandra.kovalenko.petrenko@coil.test";

/** A crowd, so that a snake soon meets another, and a round has more players than rows. */
const ARENA = { COIL_BOTS: "40", COIL_AREA_PER_SNAKE_M2: "60", COIL_ROUND_SECONDS: "10" };

const BACK = ".page > header > a";

for (const [name, open, languages] of TOURS) {
  Deno.test(`a tour in ${name}`, async (t) => {
    await using engine = await open(), coil = await launch({ env: ARENA });
    const scene = await populate(coil), asGuest = { [TOKEN_KEY]: scene.guest.token };
    for (const language of Deno.args.length > 0 ? Deno.args : languages) {
      const tourist = new Tourist(engine, `${name} ${language}`);
      /** Each walk starts on the menu, with nothing stored but the language and `stored`. */
      const step = async (title, walk, stored = {}) => {
        await tourist.goto(new URL("icons/192.png", coil.url).href);
        await tourist.run((stored) => {
          localStorage.clear(), sessionStorage.clear();
          Object.assign(localStorage, stored);
        }, { "coil.language": language, ...stored });
        await tourist.goto(coil.url);
        await tourist.waitFor(`.menu:lang(${language})`);
        await tourist.resize(360, 640);
        // A walk that is stuck ends the tour, where one that finds faults does not.
        await walk(tourist, coil, scene);
        const faults = [...tourist.faults.splice(0), ...await tourist.errors()];
        await t.step(`${title}, in ${language}`, () => assert.deepEqual(faults, []));
      };
      await step("a newcomer's screens", asNewcomer);
      await step("an account's screens", withAccount);
      await step("a guest's screens", withGuest, asGuest);
      await step("Grow", playGrow, asGuest);
      await step("Merge", playMerge, asGuest);
      await step("a recording", watchRecording);
      await step("a live game", watchLive);
      await step("a private room", inRoom, asGuest);
    }
  });
}

/**
 * Fills the boards past one page, and makes an account. Returns a guest with something to lose,
 * some company for them, and a recorded run.
 */
async function populate(coil) {
  const stage = backstage(coil), account = await stage.signUp(EMAIL);
  const owner = await stage.named(LONG);
  await stage.attach(account, owner);
  const guest = await stage.named(WIDE),
    run = (score) => ({ score, kills: 123, durationMs: 3.5e6 });
  const champion = await stage.named(WIDEST);
  await stage.earn(champion, [run(123_456)]);
  await stage.earn(owner, [run(98_765), run(1234), { ...run(65_536), mode: "merge" }]);
  // With these runs behind it, it has no bubble to keep it from running into a snake.
  await stage.earn(guest, [87_654, 20, 20].map((score) => ({ score, kills: 0 })));
  for (let i = 0; i < PAGE_RUNS; i++) await stage.earn(await stage.guest(), [{ score: 900 - i }]);
  const recording = await stageRecording(coil, "Зірка", { seconds: 5 });
  return { guest, company: [champion, await stage.guest()], recording };
}

async function asNewcomer(tourist, { url }) {
  await tourist.look("menu", ".nickname input");
  await tourist.fill(".nickname input", LONG);
  await tourist.look("suggestions", ".suggestions button");
  await tourist.tap(".mode.grow button");
  await tourist.look("claim", ".claim .suggestions");
  await tourist.goto(`${url}?party=0123456789abcdef&mode=merge`);
  await tourist.look("invitation", "dialog .invitation");
  await tourist.goto(`${url}/challenge/grow/123456`);
  await tourist.look("challenge", ".dare");
  await tourist.goto(`${url}/nowhere`);
  await tourist.look("not-found", ".page .state a");
}

async function withAccount(tourist, coil) {
  const links = () => coil.output().match(/http\S+\/auth\/v1\/verify\S+(?=\s)/g) ?? [];
  const mailedBefore = links().length;
  await tourist.tap(".to-logIn");
  await tourist.tap(".page footer .link:last-child");
  await tourist.look("sign-up", "[autocomplete=new-password]");
  await tourist.tap(".page footer .link");
  await tourist.waitFor("[autocomplete=current-password]");
  await tourist.tap(".page footer .link:first-child");
  await tourist.look("forgot", ".page form:not(:has([name=password]))");
  await tourist.fill("[name=email]", EMAIL);
  await tourist.tap("[type=submit]");
  await tourist.look("mailed", ".page:not(:has(form)) .lead");
  await tourist.tap(".page .stack .button");
  await tourist.fill("[name=email]", EMAIL);
  await tourist.fill("[name=password]", "wrong");
  await tourist.tap("[type=submit]");
  await tourist.look("log-in", ".problem");
  await tourist.fill("[name=password]", PASSWORD);
  await tourist.tap("[type=submit]");
  await tourist.look("menu-account", ".chosen");
  await tourist.tap(".to-profile");
  await tourist.look("profile", ".records");
  await tourist.tap(".link.bad");
  await tourist.look("deletion", ".consent");
  await until(() => links().length > mailedBefore, "the mailed link");
  await tourist.goto(links().at(-1));
  await tourist.look("new-password", "[autocomplete=new-password]");
}

async function withGuest(tourist) {
  await tourist.look("menu-guest", ".offer");
  await tourist.tap(".to-leaderboard");
  await tourist.look("board", ".pager");
  await tourist.tap("button.flag");
  await tourist.look("report", "dialog.report");
  await tourist.tap("dialog.report .button");
  await tourist.fill("[role=search] input", LONG.slice(0, 4));
  await tourist.look("search", ".runs li > button:empty");
  await tourist.tap(BACK);
  await tourist.tap(".to-shop");
  await tourist.tap(".wares button:last-child");
  await tourist.look("shop", ".wares [aria-pressed=true]");
  await tourist.tap(".shelves button:last-child");
  await tourist.look("ledger", ".entries li");
  for (const [place, selector] of [["quests", ".quest"], ["settings", ".setting"]]) {
    await tourist.tap(BACK);
    await tourist.tap(`.to-${place}`);
    await tourist.look(place, selector);
  }
  await tourist.tap(BACK);
  await tourist.tap(".to-invite");
  await tourist.look("invite", ".invite-to");
  await tourist.tap(".invite-to + .invite-to");
  await tourist.look("link", "dialog input");
  await tourist.tap("dialog > .button:last-child");
  await tourist.look("menu-party", "body:not(:has(dialog)) .party");
}

async function playGrow(tourist) {
  const again = () => tourist.tapIfThere(".death .primary");
  await tourist.tap(".mode.grow button");
  await tourist.look("grow", ".hud:has(.vitals) .board", {
    meanwhile: again,
    name: LONG,
  });
  await steer(tourist, again);
  // A snake that falls in the sea has no name on its card.
  const untilNamed = () => tourist.tapIfThere(".death:not(:has(.name)) .primary");
  await tourist.look("death", ".death:has(.name) .standing", { meanwhile: untilNamed, name: WIDE });
  await tourist.tap(".death .icon-eye");
  await tourist.look("follow", ".dock .picker .name", { name: WIDE });
  await tourist.tap(".own-run");
  await tourist.tap(".death .icon-share");
  await tourist.look("share", "dialog.share .primary:enabled");
}

async function playMerge(tourist) {
  await tourist.tap(".mode.merge button");
  await tourist.look("merge", ".hud:has(.timer) .board", { name: LONG });
  await steer(tourist);
  await tourist.look("results", ".results:has(.standing) .ranking .mine", {
    // A round counts only for one who plays in it.
    meanwhile: async () => await tourist.has(".timer") && drag(tourist, Date.now()),
    name: LONG,
  });
  const unfold = () => tourist.tapIfThere(".board:not(.open) button");
  await tourist.look("live-board", ".board.open", { meanwhile: unfold, name: LONG });
  await tourist.look("menu-last-run", ".last-run .standing", {
    meanwhile: () => leaveRun(tourist),
  });
}

async function watchRecording(tourist, { url }, { recording }) {
  await tourist.goto(url + recording.path);
  await tourist.tap(".playback[aria-busy=false] .toggle");
  await tourist.look("recording", ".playback .board", { name: WIDE });
  await tourist.tap(".speeds button:last-child");
  await tourist.look("recording-end", ".ending", {
    meanwhile: () => tourist.tapIfThere(".playback:not(:has(.ending)) .toggle:has(.icon-play)"),
    name: WIDE,
  });
  await tourist.goto(`${url}/runs/${crypto.randomUUID()}`);
  await tourist.look("recording-gone", ".state [role=alert]");
}

async function watchLive(tourist, { url }) {
  await tourist.goto(`${url}/watch/merge`);
  await tourist.look("watch", ".watch:has(.timer) .picker .name", { name: WIDE });
  await tourist.look("watch-results", ".watch .ranking", { name: LONG });
}

/** The room is made behind the scenes, since the page offers no round as short as this one. */
async function inRoom(tourist, coil, { guest, company }) {
  const stage = backstage(coil), body = { mode: "merge", roundSeconds: 8 };
  const { code } = (await stage.call("POST /rooms", { token: guest.token, body })).body;
  const door = `${coil.url}/room/${code}`, large = { also: [PROJECTOR] };
  await using seats = new AsyncDisposableStack();
  await tourist.goto(`${coil.url}/rooms`);
  await tourist.tap(".choice label:last-child");
  await tourist.look("rooms", ".choice ~ .choice ~ .choice");
  await tourist.goto(`${coil.url}/room/nowhere/screen`);
  await tourist.look("screen-refused", ".watch-notice [role=alert]");
  for (const player of company) {
    seats.use(await circler(stage, player, { mode: "merge", room: code }));
  }
  await tourist.goto(`${door}/screen`);
  await tourist.look("screen-waiting", ".gathering .wins li + li", large);
  await tourist.goto(door);
  await tourist.look("room", ".room .terms");
  await tourist.tap(".room .primary");
  await tourist.look("lobby", ".room-panel .primary");
  await tourist.tap("button.remove");
  await tourist.look("removal", "dialog.removal");
  await tourist.tap("dialog.removal .button");
  await tourist.tap(".room-panel .primary");
  await tourist.look("room-game", ".hud:has(.timer) .room-button", { name: LONG });
  await tourist.look("room-results", ".results .room-leaders", { name: LONG });
  await tourist.tap(".room-leaders, .room-button");
  await tourist.look("room-table", "dialog.room-panel");
  await tourist.goto(`${door}/screen`);
  await tourist.look("screen", ".scoreboard:has(.round-clock) .wins li", { ...large, name: WIDE });
  await tourist.look("screen-results", ".round-over", { ...large, name: LONG });
}

/** A round may begin between the drag and the tap. That leaves no run, so it plays once more. */
async function leaveRun(tourist) {
  if (await tourist.has(".last-run")) return;
  await tourist.tapIfThere(".mode.merge button");
  if (!await tourist.has(".timer")) return;
  await drag(tourist, Date.now());
  await tourist.tapIfThere(".leave");
}

/** Drags one way and another until the game has seen the snake turn, on a canvas that is painted. */
async function steer(tourist, meanwhile = async () => {}) {
  const hasTurned = () => /(^| )steer/.test(localStorage["coil.learned"]);
  let turns = 0;
  await until(
    async () => {
      await meanwhile();
      const colours = await drag(tourist, 2 * turns++);
      return colours > 20 && await tourist.run(hasTurned);
    },
    "the snake to turn",
    10,
  );
}

/** Holds a finger to one side of the middle for some frames. Returns what `countColours` saw. */
async function drag(tourist, angle) {
  await tourist.engine.press([180, 320], [180 + 40 * Math.cos(angle), 320 + 40 * Math.sin(angle)]);
  const colours = await tourist.run(countColours);
  await tourist.engine.lift();
  return colours;
}

/** Around the middle of the canvas, where the player's head is, some frames from now. */
async function countColours() {
  for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
  const canvas = document.querySelector(".viewport");
  const copy = document.createElement("canvas").getContext("2d");
  copy.drawImage(canvas, 50 - canvas.width / 2, 50 - canvas.height / 2);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 100, 100).data.buffer)).size;
}
