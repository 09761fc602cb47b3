import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../text/messages.ts";

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** A QR code of the link. It is as wide as its `.qr` is styled to be. */
export function QrCode({ url }: { url: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(url, { ecc: "M", border: QUIET_ZONE }), [url]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("room.qr")}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} />
    </svg>
  );
}
