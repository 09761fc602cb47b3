import type { JSX } from "preact";

export function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <p class="waiting" role="status">
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d="M24 7A17 17 0 1 1 8 18" />
        <path d="M24 7A17 17 0 1 1 8 18" />
        <circle cx="8" cy="19" r="2.5" />
      </svg>
      {children}
    </p>
  );
}
