import type { JSX } from "preact";

/** A link to copy by hand. */
export function LinkField({ url, label }: { url: string; label: string }): JSX.Element {
  return (
    <label class="field">
      <input
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}
