// The puzzles that a teacher has set: one at a time, and then how they went.

import { button, h, speech } from "../kit/index.js";
import { marks } from "../trainer/bar.js";
import { solving } from "./solving.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { PuzzleSetSnapshot } from "../types.js" */

/** @param {PageView} page */
export default function view(page) {
  const solver = solving(page);

  /** @param {PuzzleSetSnapshot} state */
  function summary({ marks: given, length }) {
    /** @type {(right: boolean, place: number) => unknown} */
    function lookAgain(right, place) {
      const open = solver.once(() => page.send({ type: "look-again", number: place + 1 }));
      const label = `Puzzle ${place + 1}`;
      const named = `${label}, ${right ? "solved" : "missed"}`;
      return button(label, open, { icon: right ? "check" : "cross", "aria-label": named });
    }
    const solved = given.filter(Boolean).length;
    const words = [h("b", `You solved ${solved} of ${length}.`), " Press any to see it again."];
    return h(
      "div.trainer-drill.cb-felt",
      h("div.trainer-bar", h("h2.trainer-title", "Puzzles")),
      h(
        "div.trainer-sheet",
        { tabindex: -1, "data-focus": true },
        speech(words, { mood: 2 * solved >= length ? "happy" : "calm" }),
        h("div.cb-row", given.map(lookAgain)),
      ),
    );
  }

  return (/** @type {PuzzleSetSnapshot} */ state) => {
    const { puzzle, number, length } = state;
    if (!puzzle) return summary(state);
    const bar = [
      h("h2.trainer-title", `Puzzle ${number} of ${length}`),
      marks({ round: state, screen: "question", turn: puzzle.turn }),
    ];
    return solver.draw(puzzle, bar, state.marks.length < length ? "Next" : "Finish");
  };
}
