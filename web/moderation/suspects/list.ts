import { batch, computed, signal } from "@preact/signals";
import type { Suspect, SuspectsResponse } from "../../../protocol/http/suspects.ts";
import { codeOf } from "../../api/transport.ts";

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
  /** The run that this moderator has decided, after which the next is wanted. */
  private decidedRun?: number;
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

  noteDecision(): void {
    this.decidedRun = this.chosenRun.value;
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
