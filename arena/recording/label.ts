import { z } from "zod";
import { ModeName } from "../../protocol/http/fields.ts";

const Whole = z.coerce.number().int().nonnegative();

/** What is known of a waiting recording without opening it. It is also the name of its file. */
const Label = z.object({
  boot: z.uuid(),
  run: Whole,
  /** That of the run's last record, which the API must have first. */
  sequence: Whole,
  player: z.uuid(),
  mode: ModeName,
  score: Whole,
  endedAtMs: Whole,
});
export type Label = z.infer<typeof Label>;

const FIELDS = Label.keyof().options;

export function fileNameOf(label: Label): string {
  return FIELDS.map((field) => label[field]).join("_");
}

export function labelOf(fileName: string): Label | undefined {
  const values = fileName.split("_");
  return Label.safeParse(Object.fromEntries(FIELDS.map((field, i) => [field, values[i]]))).data;
}
