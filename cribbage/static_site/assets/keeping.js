// Asks the browser never to clear what is saved, and suggests an export if it will not promise.

import { addressOf } from "../kit/address.js";
import { button, linkButton, notice } from "../kit/controls.js";
import { h, render } from "../kit/dom.js";
import { FOLDER } from "./config.js";

const KEY = `cribbage-tutor ${FOLDER.pathname} remind`;
const WEEK_MS = 7 * 24 * 3600 * 1000;
const ROOMY_PAGES = ["", "index", "progress", "review"];

const box = Object.assign(document.createElement("aside"), { className: "site-reminder" });
let hasAsked = false;

/**
 * The time from which a reminder is due. There is none until something has been saved.
 * @param {number} [time] Sets it.
 */
function remindAt(time) {
  try {
    if (time) localStorage.setItem(KEY, `${time}`);
    return Number(localStorage.getItem(KEY)) || Infinity;
  } catch {
    return Infinity; // storage is refused, and the page itself says so
  }
}

/** For the first action of a visit, not its start, because Firefox puts the question to the user. */
export function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  if (remindAt() === Infinity) remindAt(Date.now());
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} page The one that is now showing. */
export async function suggestExport(page) {
  const isThere = page === "your-data";
  const isDue = isThere || (ROOMY_PAGES.includes(page) && remindAt() <= Date.now());
  if (!isDue || (await navigator.storage?.persisted?.().catch(() => false))) return box.remove();
  function later() {
    remindAt(Date.now() + WEEK_MS);
    box.remove();
  }
  const words = "This browser may clear your games to make room, so export them now and then.";
  const choices = !isThere && [
    linkButton("Export", addressOf("your-data"), { small: true }),
    button("Not now", later, { small: true }),
  ];
  render(box, notice("info", h("div.cb-row", h("span", words), choices)));
  document.querySelector("main")?.before(box);
}
