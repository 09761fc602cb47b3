import assert from "node:assert/strict";
import { readingsOf } from "./readings.ts";
import { screenName } from "./screening.ts";

const list = (text: string) => text.trim().split(/,\s+/);
const chargeOf = (name: string) => screenName(name)[0]?.charge ?? "none";

function assertCharges(names: string[], ...allowed: string[]): void {
  assert.deepEqual(names.filter((name) => !allowed.includes(chargeOf(name))), []);
}

Deno.test("a birth year is never read as letters", () => {
  const years = Array.from({ length: 80 }, (_, age) => `${2025 - age}`)
    .flatMap((year) => [year, year.slice(2)]);
  const names = list("Ivan, John, Ana, Toni, Pak, Naz, Bo, Maric, Іван, Су, 李明");
  assertCharges(
    names.flatMap((name) => years.flatMap((year) => [name + year, `${name}_${year}`])),
    "none",
  );
  assertCharges(list("1994Ivan, Ivan1994Pro, Toni99Erik, Ana123"), "none");
});

Deno.test("a moderator's term cannot match a year either", () => {
  const likely = readingsOf("Ivan1994").filter(({ farFetched }) => !farFetched);
  assert.deepEqual(likely.map(({ words }) => words), [["ivan", "1994"]]);
});

Deno.test("names and words with a rude part go live, by themselves and in a handle", () => {
  const names = list(`Harshit, Dickerson, Fukuda, Bích, Raja, assessment, Phúc, Kshitij, Matsushita,
    Pornchai, Wankhede, Padmini, Hitchcock, Cummings, Nigel, Vergara, cocktail, analyst, raccoon,
    Херсон, Мандрівник, Гімнаст, 李`);
  assertCharges(
    names.flatMap((name) => [name, `${name}2009`, `xx${name}xx`, `pro${name}`]),
    "none",
  );
  assertCharges(list("Chi Nga, Mari Conti, Juan Alberto, Hans Hitz, good mood, Boot"), "none");
});

Deno.test("a name that is also a rude word is held, and not refused", () => {
  assertCharges(
    list("Semen, Quim, Dick, Nazi, Wanker, Čulo, Niggeler, 沙比尔"),
    "doubtful",
    "none",
  );
});

Deno.test("every language's abuse is found in every disguise", () => {
  const words = [
    ["cunt", "cuunt", "c_unt", "cun7", "big"],
    ["wetback", "weetback", "wetb_ack", "w3tback", "snake"],
    ["puta", "puuta", "pu_ta", "put4", "gran"],
    ["gilipollas", "giilipollas", "gil_ipollas", "g1lipollas", "super"],
    ["сука", "суука", "су_ка", "сyка", "злий"],
    ["підарас", "піідарас", "пі_дарас", "п1дарас", "змія"],
    ["шльондра", "шльоондра", "шл_ьондра", "шль0ндра", "pro"],
    ["傻逼", "傻傻逼", "傻_逼", "傻1逼", "大"],
  ];
  assertCharges(
    words.flatMap(([plain, doubled, parted, respelled, other]) => [
      ...[plain, doubled, parted, respelled, `${respelled}99`, `${plain}2009`],
      ...[other + plain, plain + other, `xx${plain}xx`, `xX${plain}Xx`, [...plain].join(" ")],
    ]),
    "doubtful",
    "nickname_abusive",
  );
});

Deno.test("abuse is found after a word that the table does not know", () => {
  assertCharges(
    list("holliscunt, beatrizputa, juliovaginas, сашкоублюдок, вогнянийебать, козакхуячить"),
    "doubtful",
  );
  assertCharges(list("Chautard, Kajanus, midiparse, Kornecka, Ганнібал, волшебник"), "none");
});

Deno.test("misspellings and both Chinese scripts are found", () => {
  assertCharges(
    list("phuk, niqqa, kabron, підорас, 脑残, 腦殘, 雜種"),
    "doubtful",
    "nickname_abusive",
  );
});

Deno.test("an innocent word excuses only what is inside it", () => {
  assertCharges(list("HarshitFuck, cocktailcunt"), "doubtful", "nickname_abusive");
});

Deno.test("a finding has the letters that were matched, once", () => {
  assert.deepEqual(screenName("Puuta puuta"), [{ charge: "doubtful", matched: "puuta" }]);
});
