import assert from "node:assert/strict";
import * as fc from "fast-check";
import { keysOf } from "./keys.ts";
import { findSpellingFault, tidyName } from "./spelling.ts";

const SEEDED = { seed: 8266, numRuns: 500 };
const keys = (typed) => keysOf(tidyName(typed));
const areOne = (a, b) => keys(a).some((key) => keys(b).includes(key));
const letters = (alphabet) =>
  fc.array(fc.constantFrom(...alphabet), { minLength: 2, maxLength: 12 });
const perLetter = (arbitrary) => fc.array(arbitrary, { minLength: 12, maxLength: 12 });
const ASCII = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const anyLetters = letters(`${ASCII}áéíñüÁÑßабвгґеєзиіїйкмнорстьяАВЕЗІЇЙКМНОРСТσςΣ王小明一`);

Deno.test("stored keys never change", () => {
  assert.deepEqual(
    ["Foo Bar", "Ian M0", "Richard Ⅳ", "Ніна", "José", "王一", "ϔς"].map(keys),
    [
      ["foobar"],
      ["ianrno", "lanrno"],
      ["richardiv", "richardlv"],
      ["ʜiʜa", "hiʜa"],
      ["jose\u0301"],
      ["王ー"],
      ["u\u0308o", "y\u0308o"],
    ],
  );
});

Deno.test("case, normal form, spacing and invisible characters make no new name", () => {
  const filler = fc.constantFrom(..."  _-.'\u00a0\u3000\u200b\u200d\u00ad\u202e\u3164\ufe0f", "");
  fc.assert(
    fc.property(anyLetters, perLetter(fc.tuple(fc.boolean(), filler)), (name, changes) => {
      const variant = name.map((letter, index) => {
        const [upper, gap] = changes[index];
        return (upper ? letter.toUpperCase() : letter.toLowerCase()).normalize("NFD") + gap;
      });
      assert.equal(keys(variant.join(""))[0], keys(name.join(""))[0]);
    }),
    SEEDED,
  );
});

Deno.test("width and lookalikes make no new name", () => {
  const twins = { I: "l1ІΙ", l: "I1І", O: "0ОΟ", o: "оο", a: "а", H: "НΗ", B: "ВΒ", m: ["rn"] };
  fc.assert(
    fc.property(letters(ASCII), perLetter(fc.nat()), (name, picks) => {
      const variant = name.map((letter, index) => {
        const wide = String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
        const choices = [letter, wide, ...twins[letter] ?? []];
        return choices[picks[index] % choices.length];
      });
      assert.ok(areOne(name.join(""), variant.join("")));
    }),
    SEEDED,
  );
});

Deno.test("names that can be told apart stay apart", () => {
  for (const pair of ["Mila Mlia", "Ali All", "Peña Pena", "Їжак Іжак", "王明 王朋", "Ann2 Ann3"]) {
    assert.ok(!areOne(...pair.split(" ")), pair);
  }
});

Deno.test("whatever is typed, an allowed name is stable and fits 64 bytes", () => {
  const unit = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.constantFrom(..."aZ9 '\u0301\u200b\u200c\u200dﬃ𠮷їی\u0654ക\u0d4dක\u0dca"),
    },
    fc.integer({ min: 0, max: 0x1ffff }).map((code) => String.fromCodePoint(code)),
  );
  let allowed = 0;
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20, size: "max" }), (typed) => {
      const name = tidyName(typed);
      if (findSpellingFault(name)) return;
      allowed++;
      assert.equal(tidyName(name), name);
      assert.ok(name.isWellFormed() && new TextEncoder().encode(name).length <= 64);
    }),
    SEEDED,
  );
  assert.ok(allowed > 50);
});

Deno.test("a joiner stays where spelling needs it, and makes no new name", () => {
  const spelled = ["علی\u200cرضا", "نیک\u200cنام", "അര്\u200dജുന്\u200d", "ജോസ്\u200cന", "ශ්\u200dරී ලාල්"];
  for (const name of spelled) {
    assert.equal(tidyName(name), name);
    assert.equal(tidyName(name.replace(/\p{Join_Control}/gu, "$&$&")), name);
    assert.equal(findSpellingFault(name), null);
    assert.deepEqual(keys(name), keys(name.replace(/\p{Join_Control}/gu, "")));
  }
  const needless = [
    "An\u200cna",
    "\u200cعلی",
    "علی\u200c",
    "رضا\u200cپور",
    "ع\u200dلی",
    "李\u200d明",
    "ලා\u200dල්",
  ];
  for (const typed of needless) assert.doesNotMatch(tidyName(typed), /\p{Join_Control}/u);
});
