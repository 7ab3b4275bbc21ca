// The Puzzles page: its front, or one puzzle.

import { button, copyable, dialog, h, local } from "../kit/index.js";
import { dayText, keepDate } from "./calendar.js";
import { homeScreen, steps } from "./home.js";
import { solving } from "./solving.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { PuzzlesSnapshot, ShownDay } from "../types.js" */

/** @param {PageView} page */
export default function view(page) {
  const puzzle = solving(page);
  const sharing = local(page, { open: false, copied: "" });
  keepDate(page);

  /** @param {ShownDay} day */
  function shareDialog({ date, share }) {
    const link = page.canLeave && new URL(page.link("puzzles", { day: date }), location.href).href;
    const text = [share, link].filter(Boolean).join("\n");
    const onclose = () => sharing.set({ open: false, copied: "" });
    const actions = h("span", { role: "status" }, sharing.copied);
    return dialog(
      { title: "Share your result", onclose, actions, wide: false },
      h("p.cb-muted", "It does not give the answer away."),
      copyable("Result", text, 6, sharing.setter("copied")),
    );
  }

  /** @param {ShownDay} day */
  function dayNote({ date, counts, streak, share }) {
    const when = dayText(date, { day: "numeric", month: "long" });
    if (!counts) return `${when}: too late for the streak`;
    return share && streak > 1 ? `${when}: ${streak} days in a row` : when;
  }

  return (/** @type {PuzzlesSnapshot} */ state) => {
    const { home, day, title, level } = state;
    if (!state.puzzle) return home && homeScreen(state, home, page);
    const back = { quiet: true, small: true, icon: "left" };
    const bar = [
      button("Puzzles", () => page.send({ type: "home" }), back),
      h("h1.trainer-title", title),
      h(
        "p.trainer-tally.puzzles-tally",
        day ? dayNote(day) : [`Level ${level.number}`, steps(state)],
      ),
    ];
    const share = puzzle.once(() => sharing.set({ open: true }));
    const next = day ? "More puzzles" : "Next";
    return [
      puzzle.draw(state.puzzle, bar, next, day?.share && button("Share", share)),
      day?.share && sharing.open && shareDialog(day),
    ];
  };
}
