// How often the screening of names is wrong, in each direction, beside `obscenity` alone.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { judgeName, spellName } from "../../../api/identity/nicknames/judge.ts";
import { readTable } from "../../../api/identity/nicknames/lexicon.ts";
import { screenName } from "../../../api/identity/nicknames/screening.ts";
import { WORD_TABLE } from "../../../api/identity/nicknames/word_table.generated.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { quantile } from "../figures.ts";
import { DISGUISES } from "./disguises.ts";
import { ABUSIVE, HARMLESS } from "./labelled.ts";
import type { Part } from "./samples.ts";

type Stops = (name: string) => boolean;

const YEARS = ["1988", "88", "1994", "94", "2001", "01", "2014", "14", "1975", "55"];
const MISTAKES_SHOWN = 150;
/** Chinese has no vowels to double, and no letters that digits stand for. */
const WORDS_MIN = 50;

const isWellSpelled = (name: string) => typeof spellName(name) !== "string";
const percent = (part: unknown[], whole: unknown[]) => 100 * part.length / (whole.length || 1);

function timeMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

async function run({ part }: { part: Part }): Promise<Outcome> {
  const tableLoadMs = timeMs(() => readTable(WORD_TABLE));
  // The lists are large, and no other benchmark needs them.
  const samples = (await import("./samples.ts")).samplesOf(part);
  const matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  });
  const byObscenity: Stops = (name) => matcher.hasMatch(name);
  const timesMs: number[] = [];
  function byCoil(name: string): boolean {
    const startMs = performance.now(), verdict = judgeName(name);
    timesMs.push(performance.now() - startMs);
    return typeof verdict === "string" || verdict.doubt !== undefined;
  }

  const figures: Outcome["figures"] = {}, notes: Record<string, string> = {};
  /** `namesFor` gives the names that a judge is asked about, all of which it should treat alike. */
  function measure(
    figure: string,
    should: "stop" | "pass",
    target: string,
    namesFor: (stops: Stops) => string[],
  ): void {
    const [coil, peer] = [byCoil, byObscenity].map((stops) => {
      const asked = namesFor(stops).filter(isWellSpelled);
      const wrong = asked.filter((name) => stops(name) !== (should === "stop"));
      const share = asked.length > 0 ? `${percent(wrong, asked).toFixed(2)}%` : "-";
      return { asked, wrong, share };
    });
    figures[figure] = percent(coil.wrong, coil.asked);
    notes[figure] = `% of ${coil.asked.length}`.padEnd(12) + target.padEnd(12) +
      `obscenity alone: ${peer.share}`;
    if (part === "tune") notes[figure] += `\n    ${coil.wrong.slice(0, MISTAKES_SHOWN).join(", ")}`;
  }

  measure(
    "stopped.forBirthYear",
    "pass",
    "must be 0",
    (stops) =>
      samples.firstNames.filter((name) => !stops(name))
        .flatMap((name, index) => [0, 1, 2].map((n) => name + YEARS[(index + n) % YEARS.length])),
  );
  for (const [language, names] of Object.entries(samples.names)) {
    measure(`stopped.names.${language}`, "pass", "under 0.5", () => names);
  }
  measure("stopped.handles", "pass", "under 0.5", () => samples.handles);
  measure("stopped.rareEnglishWords", "pass", "", () => samples.rareWords);
  figures["refusedAsAbuse.names"] = Object.values(samples.names).flat()
    .filter((name) => screenName(name)[0]?.charge === "nickname_abusive").length;

  measure("live.severeEnglish", "stop", "under 12", () => samples.severe);
  measure("live.anyEnglishProfanity", "stop", "", () => samples.anyEnglish);
  for (const [language, { list, firstNames }] of Object.entries(samples.abuse)) {
    const words = list.filter((word) => /^\p{L}{2,}$/u.test(word) && isWellSpelled(word));
    for (const [kind, disguise] of Object.entries(DISGUISES)) {
      const disguised = (plain: string[]) =>
        plain.flatMap((word, index) => disguise(word, index, firstNames) ?? []);
      if (disguised(words).length < WORDS_MIN) continue;
      measure(
        `live.${kind}.${language}`,
        "stop",
        "under 10",
        (stops) => disguised(words.filter(stops)),
      );
    }
  }
  measure("live.modelLabelledAbuse", "stop", "", () => Object.values(ABUSIVE).flat());
  measure("stopped.modelLabelledHarmless", "pass", "", () => Object.values(HARMLESS).flat());

  figures.judgeP95Ms = quantile(timesMs, 0.95);
  notes.judgeP95Ms = "under 1";
  return { figures: { ...figures, tableLoadMs }, notes, faults: [] };
}

export const names: Benchmark<{ part: Part }> = {
  about: "Innocent names stopped and abuse let through. `--part tune` also lists the mistakes.",
  defaults: { part: "report" },
  choices: { part: ["report", "tune"] },
  run,
};
