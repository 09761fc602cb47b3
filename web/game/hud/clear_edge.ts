import { useRef, useState } from "preact/hooks";
import { everyFrame } from "../../ui/animation.ts";
import { useLifetime } from "../../ui/hooks.ts";
import type { Session } from "../session/session.ts";
import { Dodge, type Edge } from "./dodge.ts";

/** Where a hint or a banner belongs. Without a snake that is the top, clear of the cards. */
export function useClearEdge(session: Session, shown: boolean): Edge {
  const [edge, setEdge] = useState<Edge>("top"), showing = useRef(shown);
  showing.current = shown;
  useLifetime((signal) => {
    const dodge = new Dodge();
    let beforeMs = performance.now();
    everyFrame(signal, (nowMs) => {
      dodge.watch(session.controls.heading, nowMs - beforeMs, showing.current);
      beforeMs = nowMs;
      setEdge(session.cast.own ? dodge.edge : "top");
    });
  });
  return edge;
}
