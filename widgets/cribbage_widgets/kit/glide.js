// Elements marked data-flip glide from where they were before a draw to where they are after it.

import { reducedMotion } from "./dom.js";

const TIMING = { duration: 300, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)", id: "glide" };

/** Calls `draw`, and animates whatever it moved inside `root`. */
export function gliding(root, draw) {
  if (reducedMotion()) return draw();
  const before = new Map(marked(root).map((el) => [el.dataset.flip, measure(el, root)]));
  draw();
  if (!before.size) return;
  const elements = marked(root);
  elements.forEach((el) => el.getAnimations().forEach((old) => old.id === "glide" && old.cancel()));
  const moves = elements.map((el) => ({
    el,
    from: before.get(el.dataset.flip) ?? before.get(el.dataset.flipFrom),
    to: measure(el, root),
  }));
  for (const { el, from, to } of moves) {
    if (!from?.width || !to.width) continue;
    const [x, y, scale] = [from.x - to.x, from.y - to.y, from.width / to.width];
    if (Math.hypot(x, y) < 2) continue;
    el.animate({ transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"] }, TIMING);
  }
}

// A widget inside this one moves its own things.
const marked = (root) =>
  [...root.querySelectorAll("[data-flip]")].filter((el) => el.closest(".cb") === root);

function measure(element, root) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, width };
}
