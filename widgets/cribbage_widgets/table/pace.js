// When the table moves by itself. Python takes one step when asked, and never waits.

import { reveal } from "../counting/index.js";

// Milliseconds before each kind of step; one that is left out waits for Next. However quick the
// rest, the cut leaves time to press Undo.
const PAUSES = {
  wait: { discard: 600, line: 1100, hop: 130 },
  slow: { discard: 1200, cut: 6000, play: 1700, pile: 2600, line: 1300, hop: 170 },
  normal: { discard: 700, cut: 4000, play: 900, pile: 1700, line: 850, hop: 110 },
  fast: { discard: 400, cut: 2500, play: 420, pile: 900, line: 420, hop: 60 },
  instant: { discard: 0, cut: 2000, play: 0, pile: 0, line: 0, hop: 0 },
};
const RETRY_MS = 2000;

export const pauseFor = (state, kind = state.pace) => PAUSES[state.speed][kind];

/** Asks for each step when its pause is up. `held()` says whether the player is busy. */
export function stepper(page, held) {
  let cancel;
  async function step() {
    const { ok } = await page.send({ type: "step" });
    if (!ok) restart(RETRY_MS);
  }
  function restart(atLeast = 0) {
    cancel?.();
    const pause = page.state && pauseFor(page.state);
    if (pause == null || held() || document.hidden) return;
    cancel = page.later(Math.max(pause, atLeast), step);
  }
  document.addEventListener("visibilitychange", () => restart(), { signal: page.signal });
  return restart;
}

const NOT_BEGUN = { shown: 0, active: null, done: false, finish() {}, point() {} };

/** Says each new count line by line. One that was on the table at a reload is shown whole. */
export function counter(page) {
  let [counting, lines] = [null, null];
  const identify = ({ tally }) => tally?.id ?? null;
  page.onSnapshot((state, previous) => {
    if (identify(state) === counting) return;
    counting = identify(state);
    const [old, pause] = [lines, pauseFor(state, "line")];
    lines = counting && reveal(page, pause, { always: true });
    lines?.start(state.tally.count.items.length);
    old?.finish();
    if (!previous || !pause) lines?.finish();
  });
  return (state) => {
    if (!identify(state)) return null;
    if (identify(state) === counting) return lines;
    return page.root.hasAttribute("data-ready") ? NOT_BEGUN : { ...NOT_BEGUN, done: true };
  };
}
