// What every page of questions does with keys and quick presses.

/** @import { PageView } from "../kit/mount.js" */

// For this long after a new step, a second press cannot skip a verdict or answer a question unseen.
const SETTLING_MS = 350;

/** @param {PageView} page */
export function answering(page) {
  /** @type {() => NodeListOf<HTMLElement>} */
  const cards = () => page.root.querySelectorAll(".trainer-table button.cb-card");
  // Where no number is asked for, a digit is the card in that place.
  for (const key of "123456") page.keys({ [key]: () => cards()[Number(key) - 1]?.click() });

  let cancel = () => {};
  return {
    isSettled: () => !page.root.hasAttribute("data-settling"),
    newStep() {
      cancel();
      page.root.toggleAttribute("data-settling", true);
      cancel = page.later(SETTLING_MS, () => page.root.removeAttribute("data-settling"));
    },
  };
}
