// Play from here: choose a level, and sit down in the position.

import { button, capital, choice, dialog, h, local } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot } from "../types.js" */

/** @param {PageView} page */
export function playFromHere(page) {
  const shown = local(page, { open: false, level: "master" });
  const onclose = () => shown.set({ open: false });

  /** @param {string} position */
  function sitDown(position) {
    onclose();
    if (page.canLeave) page.address.visit(page.link("play", { position, level: shown.level }));
    else page.send({ type: "play", level: shown.level });
  }

  /** @param {BoardSnapshot} state */
  function draw({ position, levels }) {
    const named = levels.map((value) => ({ value, label: capital(value) }));
    const actions = button("Play", () => sitDown(position), { primary: true });
    return (
      shown.open &&
      dialog(
        { title: "Play from here", onclose, wide: false, actions },
        choice("Against", named, shown.level, shown.setter("level")),
        h(
          "p",
          "The hidden cards are dealt to fit what is known. The game stays out of your statistics.",
        ),
      )
    );
  }

  /** A notebook has no table to go to, so one opens here. */
  const table = () =>
    page.inner
      ? h(
          "div.analysis-playing",
          button("Back to the analysis", () => page.send({ type: "close-table" }), {
            icon: "left",
          }),
          page.inner,
        )
      : null;

  return { open: () => shown.set({ open: true }), draw, table };
}
