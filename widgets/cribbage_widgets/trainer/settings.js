// The drills' settings, for the menu and for a question's Options.

import { choice, toggle } from "../kit/index.js";

/**
 * @param {{ settings: { tapping: boolean, difficulty: string, muggins: boolean } }} state
 * @param {{ choose: (changes: object) => void }} ui
 */
export function settingsForm({ settings }, ui) {
  const ways = [
    { value: false, label: "Say the total" },
    { value: true, label: "Tap each one" },
  ];
  const levels = ["Easy", "Medium", "Hard"].map((label) => ({ value: label.toLowerCase(), label }));
  return [
    choice("Counting a hand", ways, settings.tapping, (/** @type {boolean} */ tapping) =>
      ui.choose({ tapping }),
    ),
    choice("Difficulty", levels, settings.difficulty, (/** @type {string} */ difficulty) =>
      ui.choose({ difficulty }),
    ),
    toggle(
      "Muggins",
      settings.muggins,
      (/** @type {boolean} */ muggins) => ui.choose({ muggins }),
      {
        note: "Quincy takes the points that you miss.",
      },
    ),
  ];
}
