import { leftHanded } from "../../ui/preferences.ts";
import { device } from "../../ui/device.ts";
import type { Controls } from "./controls.ts";

/** What `listen` needs of a session. */
interface Steerable {
  controls: Controls;
  cast: { own?: unknown };
  steer(nowMs: number): void;
}

/** Feeds a session's controls from the page, until `signal` aborts. */
export function listen(surface: HTMLElement, session: Steerable, signal: AbortSignal): void {
  const { controls } = session;
  const on = <Type extends keyof (WindowEventMap & DocumentEventMap)>(
    target: EventTarget,
    type: Type,
    handle: (event: (WindowEventMap & DocumentEventMap)[Type]) => void,
  ): void => {
    target.addEventListener(type, (event) => {
      handle(event as never);
      session.steer(performance.now());
    }, { signal, passive: false });
  };
  const onPointer = (touch: (event: PointerEvent) => void) => (event: PointerEvent): void => {
    if (event.pointerType !== "mouse") return touch(event);
    const pressed = event.buttons !== 0 && event.target === surface;
    // A mouse that is not the device in use has no heading, but its button still comes up.
    if (device.value !== "mouse") return controls.mouse(0, 0, pressed);
    controls.mouse(event.clientX - innerWidth / 2, event.clientY - innerHeight / 2, pressed);
  };
  const touchStart = ({ pointerId, x, y }: PointerEvent): void =>
    controls.touchStart(pointerId, x, y, leftHanded.value ? -1 : 1);

  on(surface, "pointerdown", onPointer(touchStart));
  on(window, "pointermove", onPointer((e) => controls.touchMove(e.pointerId, e.x, e.y)));
  on(window, "pointerup", onPointer((e) => controls.touchEnd(e.pointerId)));
  on(window, "pointercancel", (event) => controls.touchEnd(event.pointerId));
  on(window, "keydown", (event) => {
    // macOS sends no key's release while Command is down.
    if (event.metaKey) controls.release();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (controls.keyDown(event.code) && session.cast.own) event.preventDefault();
  });
  on(window, "keyup", (event) => controls.keyUp(event.code, performance.now()));
  on(window, "blur", () => controls.release());
  on(window, "pagehide", () => controls.release());
  on(window, "orientationchange", () => controls.release());
  on(document, "visibilitychange", () => controls.release());
  // `touch-action` does not stop the long-press menu, the magnifier of iOS, Safari's own pinch,
  // or a trackpad's, which comes as the wheel with Control.
  const prevent = (event: Event): void => event.preventDefault();
  on(window, "contextmenu", prevent);
  on(surface, "touchstart", prevent);
  addEventListener("gesturestart", prevent, { signal });
  on(window, "wheel", (event) => event.ctrlKey && prevent(event));
}
