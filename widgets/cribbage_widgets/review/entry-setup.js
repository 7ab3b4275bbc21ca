// Who played a game that is being entered, and which game it was.

import { button, choice, dialog, field, select, stakesSelect } from "../kit/index.js";

/** @import { Entering, Sheet } from "../types.js" */

/**
 * @param {Sheet} sheet
 * @param {Entering["shapes"]} shapes
 * @param {(changes: Partial<Sheet>) => void} onchange
 * @param {() => void} onclose
 */
export function setupDialog(sheet, shapes, onchange, onclose) {
  const games = Object.keys(shapes).map((value) => ({
    value,
    label: value[0].toUpperCase() + value.slice(1),
  }));
  /** @param {string} variant */
  function ongame(variant) {
    const { target, seats } = shapes[variant];
    onchange({ variant, target, dealer: sheet.dealer % seats });
  }
  const name = {
    value: sheet.opponent,
    maxlength: 100,
    placeholder: "Opponent",
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      onchange({ opponent: target.value }),
  };
  const actions = [button("Done", onclose, { primary: true })];
  return dialog(
    { title: "Players and game", onclose, wide: false, actions },
    shapes[sheet.variant].seats === 2 && field("Your opponent’s name", name),
    select("Game", games, sheet.variant, ongame),
    choice("Played to", [121, 61], sheet.target, (/** @type {number} */ target) =>
      onchange({ target }),
    ),
    stakesSelect(sheet.stakes, (stakes) => onchange({ stakes })),
  );
}
