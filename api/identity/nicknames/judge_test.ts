import assert from "node:assert/strict";
import { judgeName } from "./judge.ts";

function assertAll(expected, names) {
  const outcomes = names.map((name) => {
    const verdict = judgeName(name);
    return [name, typeof verdict === "string" ? verdict : verdict.doubt ?? "live"];
  });
  assert.deepEqual(outcomes.filter(([, outcome]) => outcome !== expected), []);
}
const list = (text) => text.trim().split(/,\s+/);

Deno.test("real names pass, in either normal form", () => {
  const names = list(`Al, O'Brien, D’Arcy, Mary-Jane, J. R., José Ñúñez, Concha, Begoña, Ana Lopez,
    Ія, Мар'яна, Лукʼян, В’ячеслав, Їжачок, Ґанна, Андрій, Олег Pro, 李明, 欧阳娜娜, 小明abc,
    买买提·艾力, 𠮷田, さくら, 민수, Νίκος`);
  assertAll("live", [...names, ...names.map((name) => name.normalize("NFD"))]);
});

Deno.test("a harmless word with a bad one inside passes", () => {
  assertAll(
    "live",
    list(`snakedance, Scunthorpe, Penistone, Hancock, Dickens, Sussex, Assassin, Cassandra, Grape,
      Yamashita, Therapist, Titan, Robot, Abbott, Modest, Badminton, Computadora, Disputa, Рибалка,
      Люблять, Ботанік, Барсука, 曹操, 个性`),
  );
});

Deno.test("plain abuse is refused, in disguise too", () => {
  assertAll(
    "nickname_abusive",
    list(`FuckYou, xxfuckxx, f.u.c.k, fuuuck, ｆｕｃｋ, fu\u200bck, sh1thead, a55hole, Big Cunt,
      ΒΙΤCΗ, puta, HijoDePuta, cabron, Cabrón99, хуйло, xуй, Сука, підарас, Блядь, 傻逼, 傻 逼,
      操你妈123`),
  );
});

Deno.test("posing as staff or as a bot is refused", () => {
  assertAll(
    "nickname_impersonates",
    list(`Admin, xXadminXx, Adm1n, Аdmin, Coil Staff, Mod_Anna, SnakeBot, bot42, Адмін, Бот Іван,
      Moderador, 管理员, 官方客服`),
  );
});

Deno.test("a doubtful name is held, with what matched", () => {
  assertAll("word", list("Dick, Gato Negro, Ana L, νιγγερ, bigdick"));
  assertAll("script", list("Аlice, ᏚᎾᎪᏦᎬ"));
  assert.equal(judgeName("νιγγερ").matched, "nigger");
});

Deno.test("a name has 2 to 16 letters, digits and separators", () => {
  assertAll("nickname_too_short", ["", "   ", "a", "я", "あ", "a.", "__", "\u3164\u3164", "ʻʻ"]);
  assertAll("nickname_too_long", ["ab".repeat(8) + "c", "ﬃ".repeat(6)]);
  assertAll("live", ["李", "𠮷", "민", "𠮷".repeat(16), "e\u0301".repeat(16)]);
  assertAll(
    "nickname_characters",
    ["a\0b", "ab\ud800", "a\nb", "ab\n", "<b>hi", "🐍🐍", "\u0301ab", `ab${"\u0336".repeat(4)}`],
  );
  assert.equal(judgeName("  Ｊose\u0301\u3000 \u202eM ").nickname, "José M");
});

Deno.test("very long text is refused before it is tidied", () => {
  assert.equal(judgeName(`Anna${"\u0301\u0323".repeat(5000)}`), "nickname_too_long");
});
