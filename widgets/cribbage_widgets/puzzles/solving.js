// One puzzle on the trainer's stage, for the Puzzles page and for a class's set.

import { reveal } from "../counting/index.js";
import { analysisLink, button, h, local, tag, toggled } from "../kit/index.js";
import { answering } from "../trainer/answering.js";
import { questionStage, spokenQuestion } from "../trainer/question.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { ShownPuzzle } from "../types.js" */

/** @type {(puzzle: ?ShownPuzzle) => string} */
const stepOf = (puzzle) => `${puzzle?.key} ${!!puzzle?.turn.outcome}`;

/** @param {ShownPuzzle} puzzle */
function about({ difficulty, hardest, theme, again }) {
  return h(
    "div.puzzles-about",
    again && tag("Second look", "warn"),
    theme && tag(theme, "info"),
    tag(`Difficulty ${difficulty} of ${hardest}`, null),
  );
}

/** @param {PageView} page */
export function solving(page) {
  const { isSettled, newStep } = answering(page);
  /** @param {{ cards: string[] }} given */
  const answer = (given) => page.send({ type: "answer", ...given });
  const ui = local(page, { page, picked: /** @type {string[]} */ ([]), pace: reveal(page) });
  Object.assign(ui, {
    answer,
    /** @param {{ cards: string[] }} given */
    answerByOnePress: (given) => isSettled() && answer(given),
    /** @type {(code: string, most: number) => unknown} */
    pick: (code, most) => isSettled() && ui.set({ picked: toggled(ui.picked, code, most) }),
  });
  page.keys({ Escape: () => ui.set({ picked: [] }) });

  /** @type {(state: { puzzle: ?ShownPuzzle }, previous: ?{ puzzle: ?ShownPuzzle }) => void} */
  function arrive({ puzzle }, previous) {
    if (previous && stepOf(puzzle) === stepOf(previous.puzzle)) return;
    newStep();
    ui.set({ picked: [] });
    if (!puzzle) return;
    const { question, outcome } = puzzle.turn;
    const verdict = outcome && [outcome.headline, outcome.reason, ...outcome.asides].join(" ");
    page.announce(verdict ?? spokenQuestion(question));
  }
  page.onSnapshot(arrive);

  return {
    /** A press that is ignored if it may be the second half of a double click. */
    once: (/** @type {() => unknown} */ work) => () => isSettled() && work(),

    /** @type {(puzzle: ShownPuzzle, bar: unknown[], next: string, ...more: unknown[]) => unknown} */
    draw(puzzle, bar, next, ...more) {
      const onward = [
        button(next, () => isSettled() && page.send({ type: "next" }), {
          primary: true,
          autofocus: true,
          shortcut: "N",
          "data-focus": true,
        }),
        more,
        analysisLink(page, puzzle.turn.outcome?.comparison?.position ?? null, "Analyse"),
      ];
      return h(
        "div.trainer-drill.cb-felt.puzzles-puzzle",
        h("div.trainer-bar", bar, about(puzzle)),
        questionStage({ turn: puzzle.turn }, ui, onward),
      );
    },
  };
}
