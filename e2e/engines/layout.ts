/**
 * Runs in the page, and so uses nothing outside itself. It returns a line for each text, picture or
 * control that is cut off, spills out of its box or lies over another, and for each control that is
 * too small for a finger. Only what is in front counts: a dialog, the unfolded live board, or else
 * all that is not inert.
 */
export function findLayoutFaults(): string[] {
  const TARGET_PX = 44, SLACK_PX = 1.5;
  const CONTROLS = "button, input, select, textarea, a[href]";
  /** The feed, the folded live board and the big screen's give a name only one line. */
  const MAY_BE_CUT = ":is(.board:not(.open), .feed, .scoreboard .wins) bdi";
  /**
   * These lie over the rest on purpose: passing notices, a recording's last card, a row that a list
   * scrolls under, and the second half of a double icon.
   */
  const ON_TOP = ".notices, .eaten, .celebration, .interlude, .ranking .mine, .icon + .icon";
  /** The ways to play must be on the screen without scrolling. */
  const ABOVE_THE_FOLD = ".primary, .primary *";

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector(".board.open")?.parentElement ?? document.body;
  const faults = new Set<string>(), style = (element) => getComputedStyle(element);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK_PX;
  const pokesX = (box, out) => Math.max(out.left - box.left, box.right - out.right) > SLACK_PX;
  const pokesY = (box, out) => Math.max(out.top - box.top, box.bottom - out.bottom) > SLACK_PX;
  const lineage = (element) => element ? [element, ...lineage(element.parentElement)] : [];
  const label = (element) => {
    const named = element.closest("[class]"), words = element.ariaLabel ?? element.textContent;
    return `${element.localName} in .${named?.classList[0]} "${words.slice(0, 24)}"`;
  };

  function isShown(element) {
    return style(element).visibility === "visible" && !element.closest("[inert], .unseen") &&
      lineage(element).every((outer) => style(outer).opacity !== "0");
  }

  function isPainted(element) {
    const { backgroundColor, borderTopWidth } = style(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || borderTopWidth !== "0px";
  }

  /** A part of the HUD that lies directly on the game's canvas. */
  function isPanel(element) {
    return lineage(element).findLast((outer) => outer.matches(".hud *") && isPainted(outer)) ===
      element;
  }

  /** A line's box is taller than its letters, so only its middle counts. */
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => (
      { left, right, top: top + height / 4, bottom: bottom - height / 4 }
    ));
  }

  const pieces = [...root.querySelectorAll("*:not(svg *, option, .minimap *)")].filter(isShown)
    .flatMap((element) => {
      const texts = [...element.childNodes].filter((node) => node.nodeValue?.trim());
      const boxes = texts.flatMap(linesOf).map((box) => ({ element, box, isText: true }));
      // An empty button is a glass over a row, which makes the row a target.
      if (
        element.matches(`:is(svg, img, canvas:not(.viewport), ${CONTROLS}):not(button:empty)`) ||
        isPanel(element)
      ) {
        boxes.push({ element, box: element.getBoundingClientRect(), isText: false });
      }
      return boxes;
    }).filter(({ box }) => hasArea(box));

  /** Checks a piece against each box around it, and returns the part of it that can be seen. */
  function checkBounds({ element, box, isText }) {
    let scrolls = false, floats = false, seen = box;
    for (const outer of lineage(element).filter((outer) => outer.matches("body *"))) {
      const { overflowY, position } = style(outer);
      if (isText || outer !== element) {
        const bounds = outer.getBoundingClientRect(), clips = overflowY !== "visible";
        scrolls ||= overflowY === "auto" && style(outer).touchAction !== "none" &&
          !element.matches(ABOVE_THE_FOLD);
        const pokes = pokesX(seen, bounds) || !scrolls && pokesY(seen, bounds);
        if (pokes && (clips || isPainted(outer) && !floats) && !outer.matches(MAY_BE_CUT)) {
          faults.add(
            `${label(element)} ${clips ? "is cut off by" : "spills out of"} ${label(outer)}`,
          );
        }
        if (clips) seen = common(seen, bounds);
      }
      // A badge may hang over the edge of what it is pinned to.
      floats ||= position === "absolute";
      if (position === "fixed") break;
    }
    if (hasArea(seen) && (pokesX(seen, screen) || pokesY(seen, screen))) {
      faults.add(`${label(element)} is off the screen`);
    }
    return seen;
  }

  /** A control may reach past its box, through its label or a pseudo-element. */
  function checkTarget(control) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) > TARGET_PX - 0.5 || style(control).pointerEvents === "none") {
      return;
    }
    const scrolled = lineage(control).map((outer) => [outer, outer.scrollTop]);
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect(), x = box.left + width / 2, y = box.top + height / 2;
    const reach = (dx, dy) => {
      for (let px = 0; px < TARGET_PX; px++) {
        const hit = document.elementFromPoint(x + dx * (px + 0.5), y + dy * (px + 0.5));
        if (!control.contains(hit) && hit?.closest("label")?.control !== control) return px;
      }
      return TARGET_PX;
    };
    const across = reach(-1, 0) + reach(1, 0), down = reach(0, -1) + reach(0, 1);
    if (Math.min(across, down) < TARGET_PX) {
      faults.add(`${label(control)} is too small to tap: ${across} by ${down} px`);
    }
    for (const [outer, top] of scrolled) outer.scrollTop = top;
  }

  const seen = pieces.map(checkBounds);
  const layers = pieces.map(({ element }) => element.closest(ON_TOP));
  pieces.forEach(({ element: a, isText }, i) => {
    if (!isText && a.matches(CONTROLS)) checkTarget(a);
    pieces.slice(0, i).forEach(({ element: b, isText: isTextToo }, j) => {
      const nested = a === b || !isText && a.contains(b) || !isTextToo && b.contains(a);
      if (!nested && layers[i] === layers[j] && hasArea(common(seen[i], seen[j]))) {
        faults.add(`${label(a)} overlaps ${label(b)}`);
      }
    });
  });
  return [...faults];
}
