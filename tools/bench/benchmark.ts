export interface Outcome {
  figures: Record<string, number | boolean | string>;
  /** By figure: words to print beside it, such as its target. */
  notes?: Record<string, string>;
  /** Failed checks of correctness. A slow result is not a fault. */
  faults: string[];
}

/** An option is given as `--name VALUE`: one of its `choices`, or else a whole number above zero. */
export interface Benchmark<Options = Record<string, number | string | undefined>> {
  about: string;
  /** An option whose default is undefined is left for `run` to choose. */
  defaults: Options;
  choices?: Record<string, string[]>;
  run(options: Options): Promise<Outcome> | Outcome;
}
