import type { Decodable, Decoder, Findings } from "./decoder.ts";

/** Decodes one client's stream, to prove that it is real and to count what it shows. */
export class Sample implements Findings {
  /** `inView` adds up, over `looks` snapshots, the snakes in view. */
  looks = 0;
  inView = 0;
  deaths = 0;
  /** For each input, from sending it to reading the snapshot that acknowledges it or a later one. */
  ackDelaysMs: number[] = [];
  /** Absent once the stream has failed. */
  decoder: Decoder | undefined;
  private readonly sentAtMs = new Float64Array(256);
  private acknowledged = 0;

  constructor(welcome: Uint8Array, stream: Decodable, private readonly faults: string[]) {
    try {
      this.decoder = stream.decoder(welcome, this);
    } catch (error) {
      faults.push(String(error));
    }
  }

  resetCounts(): void {
    this.looks = this.inView = this.deaths = 0;
    this.ackDelaysMs = [];
  }

  see(message: Uint8Array): void {
    try {
      this.decoder?.see(message);
    } catch (error) {
      this.faults.push(String(error));
      this.decoder = undefined;
    }
  }

  sent(sequence: number): void {
    this.sentAtMs[sequence] = performance.now();
  }

  look(inView: number): void {
    this.looks++;
    this.inView += inView;
  }

  die(): void {
    this.deaths++;
  }

  acknowledge(sequence: number): void {
    while (this.acknowledged !== sequence) {
      this.acknowledged = this.acknowledged + 1 & 255;
      this.ackDelaysMs.push(performance.now() - this.sentAtMs[this.acknowledged]);
    }
  }
}
