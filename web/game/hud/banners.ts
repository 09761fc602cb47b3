import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Cue } from "../sound/cues.ts";

export const BANNER_MS = 2000;

/** News that is worth a glance in the middle of play. */
export interface Banner {
  /** A banner takes the place of another of its topic, as a triple kill does of the double. */
  topic: string;
  title: ComponentChildren;
  detail?: ComponentChildren;
  colour?: string;
  /** It is heard and felt as the banner appears. */
  cue?: Cue;
  forMs?: number;
}

/** Banners that take turns. There are never more of them than there are topics. */
export class Banners {
  /** The first is on show. */
  readonly queue = signal<Banner[]>([]);

  show(banner: Banner): void {
    const queue = [...this.queue.peek()];
    const place = queue.findIndex(({ topic }) => topic === banner.topic);
    queue[place < 0 ? queue.length : place] = banner;
    this.queue.value = queue;
  }

  /** Takes banners away, whether they are on show or waiting. */
  withdraw(isOver: (banner: Banner) => boolean): void {
    const queue = this.queue.peek();
    if (queue.some(isOver)) this.queue.value = queue.filter((banner) => !isOver(banner));
  }
}

/** The game's banners. */
export const banners = new Banners();
