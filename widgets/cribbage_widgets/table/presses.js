// Keeps one press from counting twice. The next control often appears under the finger or takes
// the focus, and on a shared device that control shows or plays somebody else's cards.

/** @import { PageView } from "../kit/mount.js" */
/** @import { TableSnapshot } from "../types.js" */

const REST_MS = 1100;
const PRESSING_KEYS = ["Enter", " "];

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

/**
 * After a move on a shared device, the key or the part of the table that made it rests until it
 * has been left alone for a moment. The cover rests whatever is pressed.
 * @param {Omit<PageView, "state"> & { state: TableSnapshot }} page
 */
export function presses(page) {
  /** @type {?string} The latest press: a key, "row" for the row of buttons, or "felt". */
  let latest = null;
  /** @type {?string} The press that made the last move, while it rests. */
  let resting = null;
  /** @type {(() => void) | undefined} */
  let cancel;

  /** @param {string} press */
  function note(press) {
    latest = press;
    if (resting && resting !== press && page.state.step !== "cover") wake();
  }
  function wake() {
    resting = null;
    page.later(0, page.redraw);
  }
  function wakeLater() {
    cancel?.();
    cancel = page.later(REST_MS, wake);
  }

  const early = { capture: true, signal: page.signal };
  document.addEventListener("keydown", ({ key }) => note(`key ${key?.toLowerCase()}`), early);
  document.addEventListener(
    "click",
    (event) => event.detail && note(isIn(event, ".table-actions") ? "row" : "felt"),
    early,
  );
  // A held key would press each button that takes the focus in turn.
  page.root.addEventListener(
    "keydown",
    (/** @type {KeyboardEvent} */ event) => {
      const held = event.repeat && PRESSING_KEYS.includes(event.key);
      if (held && isIn(event, "button") && isIn(event, ".table")) event.preventDefault();
    },
    early,
  );
  page.onSnapshot((/** @type {TableSnapshot} */ state, /** @type {?TableSnapshot} */ previous) => {
    if (state.step !== "cover" || !previous || previous.step === "cover") return;
    resting ??= "cover";
    wakeLater();
    page.redraw();
  });

  /** @param {?string} press */
  const rests = (press) => resting !== null && (resting === press || page.state.step === "cover");
  return {
    rests,
    /** Whether the latest press repeats the last move's. If so, the rest begins again. */
    isRepeat() {
      if (!rests(latest)) return false;
      wakeLater();
      return true;
    },
    /** @param {Promise<object>} answered The move that the latest press has made. */
    async moved(answered) {
      if (!page.state.shared) return;
      cancel?.();
      resting = latest ?? "row";
      latest = resting;
      await answered;
      wakeLater();
    },
  };
}
