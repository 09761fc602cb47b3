export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
export type Table = Record<string, Message>;
export type Values<Value> = Record<string, Value | string | number>;

/** Splitting by this leaves the placeholders' names at the odd places. */
export const PLACEHOLDER = /\{(\w+)\}/;

export function placeholdersOf(message: Message): string[] {
  const form = typeof message === "string" ? message : message.other;
  return form.split(PLACEHOLDER).filter((_, i) => i % 2);
}

/** Fills in one language's messages. Values are never searched for placeholders themselves. */
export class Translator<Key extends string> {
  private readonly numbers: Intl.NumberFormat;
  private readonly twoDigits: Intl.NumberFormat;
  private readonly plurals: Intl.PluralRules;

  constructor(private readonly locale: string, private readonly table: Record<Key, Message>) {
    this.numbers = new Intl.NumberFormat(locale);
    this.twoDigits = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
    this.plurals = new Intl.PluralRules(locale);
  }

  has(key: string): key is Key {
    return Object.hasOwn(this.table, key);
  }

  /** The message in pieces, so that a value can be an element. */
  parts<Value>(key: Key, values: Values<Value> = {}): (Value | string)[] {
    const message: Message = this.table[key];
    // Plural forms go by `{count}`, or else by the message's first placeholder.
    const form = typeof message === "string" ? message : message[
      this.plurals.select(Number(values.count ?? values[placeholdersOf(message)[0]]))
    ] ?? message.other;
    return form.split(PLACEHOLDER).map((piece, i) => {
      const value = i % 2 === 0 ? piece : values[piece];
      if (value === undefined) throw new RangeError(`Cannot fill {${piece}} in message ${key}`);
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  number(value: number): string {
    return this.numbers.format(value);
  }

  /** By default a day and a time, in the device's time zone. */
  moment(
    date: Date,
    format: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
  ): string {
    return date.toLocaleString(this.locale, format);
  }

  /** The values for a message that shows a time as `{minutes}` and `{seconds}`. */
  clock(ms: number): Values<never> {
    const seconds = Math.floor(ms / 1000);
    return { minutes: Math.floor(seconds / 60), seconds: this.twoDigits.format(seconds % 60) };
  }
}
