// The date where the solver is, which is the one that picks the hand of the day.

/** @import { PageView } from "../kit/mount.js" */

const CHECK_MS = 20_000;

function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string} */
export const dayText = (date, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(`${date}T12:00`).toLocaleDateString("en-GB", parts);

/**
 * Tells Python the date whenever it has another: at the start, and after midnight.
 * @param {PageView} page
 */
export function keepDate(page) {
  let [known, agreed] = ["", false];
  async function check() {
    if (known && known !== today()) {
      await page.send({ type: "set-date", today: today(), midnight: agreed }, { quiet: true });
    }
    agreed ||= known === today();
  }
  function watch() {
    check();
    page.later(CHECK_MS, watch);
  }
  page.onSnapshot((/** @type {{ date: string }} */ { date }) => {
    if (!known) page.later(0, watch);
    known = date;
  });
  document.addEventListener("visibilitychange", check, { signal: page.signal });
}
