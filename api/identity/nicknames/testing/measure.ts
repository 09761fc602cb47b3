// Prints how the screening does on samples that it was not tuned on.
//
// - Real names are every second name of faker's locales, with Chinese surnames and given names in
//   all pairs. The rules were tuned on the other half. Three names of this half were then given
//   exceptions.
// - profane-words was not used in tuning, but shares sources with the lists, and has mild words.
// - The nickname samples are small and model-labelled, by the author of own_words.ts. They were
//   written after the rules, except the one that holds a single Chinese character.
import { fakerEN, fakerES, fakerES_MX, fakerUK, fakerZH_CN } from "@faker-js/faker";
import profaneWords from "profane-words";
import { judgeName } from "../judge.ts";
import { NAME_CHARACTERS_MAX } from "../spelling.ts";
import { ABUSIVE, HARMLESS } from "./samples.ts";

const fits = (name) => [...name].length <= NAME_CHARACTERS_MAX;

/** Every second name. The others are for tuning. */
function realNames(...fakers) {
  const names = fakers.flatMap((faker) => {
    const { first_name, last_name } = faker.definitions.person;
    const [given, family] = [first_name, last_name].map((lists) => Object.values(lists).flat());
    return faker === fakerZH_CN
      ? family.flatMap((surname) => given.map((name) => surname + name))
      : [...given, ...family];
  });
  return [...new Set(names)].filter(fits).sort().filter((_, index) => index % 2 === 1);
}

const samples = {
  "real names, en": realNames(fakerEN),
  "real names, uk": realNames(fakerUK),
  "real names, es": realNames(fakerES, fakerES_MX),
  "real names, zh": realNames(fakerZH_CN),
  "profane-words, en": profaneWords.filter((word) => /^[a-z\d ]{2,}$/.test(word) && fits(word)),
};
for (const language in ABUSIVE) samples[`abusive, ${language}`] = ABUSIVE[language];
for (const language in HARMLESS) samples[`harmless, ${language}`] = HARMLESS[language];

const timesMs = [];
const rows = Object.entries(samples).map(([sample, names]) => {
  const row = { sample, names: names.length, live: 0, held: 0, refused: 0 };
  for (const name of names) {
    const startMs = performance.now();
    const verdict = judgeName(name);
    timesMs.push(performance.now() - startMs);
    row[typeof verdict === "string" ? "refused" : verdict.doubt ? "held" : "live"]++;
  }
  return row;
});
console.table(rows);
timesMs.sort((a, b) => a - b);
console.log(`p95 of one verdict: ${timesMs[Math.floor(timesMs.length * 0.95)].toFixed(2)} ms`);
