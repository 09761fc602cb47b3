import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { playSound } from "../sound/sound.tsx";
import { vibrate } from "../sound/vibration.ts";
import { BANNER_MS, banners } from "./banners.ts";
import { useClearEdge } from "./clear_edge.ts";
import "./banner_slot.css";

/** Shows the banners one at a time. Those that are left when it goes are never shown. */
export function BannerSlot({ session }: { session: Session }): JSX.Element {
  const [banner] = banners.queue.value, edge = useClearEdge(session, !!banner);
  useLayoutEffect(() => () => banners.withdraw(() => true), []);
  useLayoutEffect(() => {
    if (!banner) return;
    const { cue, forMs = BANNER_MS } = banner;
    if (cue) {
      playSound(cue);
      vibrate(cue);
    }
    const timer = setTimeout(() => banners.withdraw((other) => other === banner), forMs);
    return () => clearTimeout(timer);
  }, [banner]);
  // A screen reader speaks only what is added to a region that was there before.
  return (
    <div aria-live="polite">
      {banner && (
        <div key={banner} class={`banner ${edge}`} style={{ background: banner.colour }}>
          <strong>{banner.title}</strong>
          {banner.detail && <span>{banner.detail}</span>}
        </div>
      )}
    </div>
  );
}
