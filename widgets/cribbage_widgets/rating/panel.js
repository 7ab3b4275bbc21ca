// The rating on the progress page: where it stands, how it got there, and what would raise it.

import { capital, counted, h, lineChart, local } from "../kit/index.js";
import { range } from "./words.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { RatingProgress, RatingReport } from "../types.js" */

/**
 * A button that leads to another page.
 * @typedef {(to: {label: string, page: string, query: object}, options: object) => unknown} Go
 */

/** @type {(page: PageView, go: Go) => () => unknown} */
export function ratingPanel(page, go) {
  const known = local(page, { found: /** @type {?RatingProgress} */ (null), error: "" });
  let asking = false;

  page.onSnapshot(async () => {
    if (asking) return;
    for (asking = true; asking && !page.inner && !page.signal.aborted; ) {
      const { reply, error } = await page.ask({ type: "rating" }, { quiet: true });
      known.set({ found: reply ?? known.found, error });
      asking = reply?.waiting > 0;
    }
    asking = false;
  });

  return () => {
    const { found, error } = known;
    const busy = !error && (!found || found.waiting > 0);
    const none = "Finish a six-card game against Quincy, and your choices will be rated here.";
    const left = found ? `${counted(found.waiting, "game")} to go.` : "";
    return h(
      "section.cb-panel.rating-panel",
      { "aria-label": "Your rating", "aria-busy": busy },
      h("h2", "Your rating"),
      found?.report
        ? report(found.report, go)
        : h("p.cb-muted", error || (busy ? `Looking through your games… ${left}` : none)),
    );
  };
}

/** @type {(report: RatingReport, go: Go) => unknown} */
function report({ rating, parts, history, landmarks, way_up, next_level, window }, go) {
  const { level } = next_level;
  /** @type {(words: string, ...to: Parameters<Go>) => unknown} */
  const advice = (words, ...to) => h("div.cb-row.rating-advice", h("p", words), go(...to));
  const small = { small: true };
  return [
    h(
      "div.rating-now",
      h(
        "div.rating-headline",
        h("strong", rating.value),
        h(
          "p",
          h("b", capital(rating.standing)),
          h("br"),
          h("span.cb-muted", capital(range(rating))),
        ),
      ),
      h(
        "dl.rating-parts",
        parts.map(([part, figure, words]) => [
          h("dt", part),
          h("dd.cb-number", figure),
          h("dd.cb-muted", words),
        ]),
      ),
    ),
    chart(history, landmarks),
    way_up &&
      advice(
        way_up.words,
        { label: "Practise that", page: "train", query: { skill: way_up.skill } },
        small,
      ),
    advice(
      next_level.words,
      { label: `Play ${capital(level)}`, page: "play", query: { level } },
      small,
    ),
    h(
      "small.cb-muted",
      `From ${rating.label}. Your last ${window} games count: what you chose, not who won, `,
      "and not moves made with help. The scale was measured on programs, not people.",
    ),
  ];
}

/** @type {(history: RatingReport["history"], landmarks: RatingReport["landmarks"]) => unknown} */
function chart(history, landmarks) {
  // The first few intervals are very wide, and may run off the chart.
  const [now, low] = history[history.length - 1];
  const least = Math.min(low, ...history.map(([value]) => value));
  const marks = landmarks.map(([, value]) => value);
  const [below, top] = [marks.filter((mark) => mark <= least).pop() ?? least, Math.max(...marks)];
  const yMin = below - 0.05 * (top - below);
  const gamesAgo = (/** @type {number} */ index) => index + 1 - history.length;
  return lineChart({
    label: `Your rating over ${counted(history.length, "game")}: from ${history[0][0]} to ${now}`,
    points: history.map(([value], index) => [gamesAgo(index), value]),
    band: history.map(([, ...ends]) => ends.map((end) => Math.max(yMin, end))),
    levels: landmarks.filter(([, value]) => value >= yMin),
    baseline: null,
    xLabel: "Games ago",
    formatX: (/** @type {number} */ x) => `${Math.abs(x)}`,
    yMin,
    yMax: top,
  });
}
