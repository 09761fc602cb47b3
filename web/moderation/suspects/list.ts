import { batch, computed, signal } from "@preact/signals";
import type { Suspect, SuspectsResponse } from "../../../protocol/http/suspects.ts";
import { codeOf } from "../../api/transport.ts";
import type { Act } from "../act.ts";

/** The suspect runs as they were last heard of, and the one that is being looked at. */
export class SuspectList {
  readonly page = signal<SuspectsResponse | undefined>(undefined);
  /** The error code of the last attempt to refresh, if it failed. */
  readonly fault = signal<string | undefined>(undefined);
  private readonly chosenRun = signal<number | undefined>(undefined);
  /** Undefined if somebody else has decided it. The next does not slide under a waiting finger. */
  readonly chosen = computed(() =>
    this.page.value?.suspects.find(({ run }) => run === this.chosenRun.value)
  );
  /** What this moderator has decided here and not undone, oldest first. */
  private readonly decided: Suspect[] = [];
  /** The run that they decided last, after which the next is wanted. */
  private decidedRun?: number;
  private actKeys: string[] = [];
  private asked = 0;
  private answered = 0;

  constructor(private readonly load: () => Promise<SuspectsResponse>) {}

  get isWaiting(): boolean {
    return this.answered < this.asked;
  }

  /** An answer that a later one has overtaken is dropped. */
  async refresh(): Promise<void> {
    const turn = ++this.asked, answer = await this.load().catch(codeOf);
    if (turn < this.answered) return;
    this.answered = turn;
    if (typeof answer === "string") this.fault.value = answer;
    else batch(() => this.show(answer));
  }

  choose({ run }: Suspect): void {
    this.chosenRun.value = run;
  }

  move(step: 1 | -1): void {
    const next = this.page.value?.suspects[Math.max(this.place + step, 0)];
    if (next) this.choose(next);
  }

  /** Takes this moderator's unanswered acts, whenever they change. */
  follow(acts: readonly Act[]): void {
    for (const act of acts) if (!this.actKeys.includes(act.key)) this.note(act);
    this.actKeys = acts.map(({ key }) => key);
  }

  /** An undo returns to its run at once, so that the next key cannot hit another. */
  private note({ kind, targets }: Act): void {
    const isAbout = ({ row }: Suspect): boolean => targets.some(({ id }) => id === row.id);
    const chosen = this.chosen.value, undone = this.decided.at(-1);
    if (kind === "decision" && chosen && isAbout(chosen)) {
      this.decided.push(chosen);
      this.decidedRun = chosen.run;
    } else if (kind === "undo" && undone && isAbout(undone)) {
      this.decided.pop();
      this.decidedRun = undefined;
      this.choose(undone);
    }
  }

  private get place(): number {
    return this.page.value?.suspects.indexOf(this.chosen.value!) ?? -1;
  }

  private show(page: SuspectsResponse): void {
    const { place } = this, { suspects } = page, run = this.chosenRun.value;
    this.page.value = page;
    this.fault.value = undefined;
    if (this.chosen.value) return;
    if (run === undefined || run === this.decidedRun || suspects.length === 0) {
      this.chosenRun.value = (suspects[Math.max(place, 0)] ?? suspects.at(-1))?.run;
      this.decidedRun = undefined;
    }
  }
}
