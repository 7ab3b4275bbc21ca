// Playing the best moves out. Python plays for a moment each time it is asked.

import { button, chips, h, local, percent, signed } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot, Measure, Rolled, RolledRow } from "../types.js" */

/** @param {PageView} page */
export function rolloutPanel(page) {
  const shown = local(page, { rolled: /** @type {?Rolled} */ (null), running: false });
  let [asking, position] = [false, ""];

  page.onSnapshot((/** @type {BoardSnapshot} */ state) => {
    if (position && state.position !== position) shown.set({ rolled: null, running: false });
    position = state.position;
  });

  async function run() {
    shown.set({ running: true });
    if (asking) return;
    asking = true;
    while (shown.running && !page.signal.aborted && !page.inner) {
      const { ok, reply } = await page.ask({ type: "roll" });
      if (!ok || reply.position !== position) break;
      shown.set({ rolled: reply, running: shown.running && !reply.finished });
    }
    asking = false;
    shown.set({ running: false });
    page.announce(shown.rolled?.conclusion);
  }

  /** @type {(moves: RolledRow[], measure: Measure) => unknown} */
  function bars(moves, { name, unit, lowest, highest }) {
    // The scale holds still for long spells, so that the intervals are seen to narrow.
    const middles = moves.flatMap(({ value, judged }) => [value, judged ?? value]);
    const low = Math.max(lowest, Math.floor(10 * Math.min(...middles) - 0.5) / 10);
    const high = Math.min(highest, Math.ceil(10 * Math.max(...middles) + 0.5) / 10);
    /** @param {number} value */
    const along = (value) => Math.max(0, Math.min(1, (value - low) / (high - low)));
    /** @param {number} value */
    function figure(value) {
      if (!unit) return (100 * value).toFixed(1);
      return lowest < 0 ? signed(value, 2) : value.toFixed(2);
    }
    /** @param {RolledRow} move */
    const row = ({ cards, value, interval: [from, to], judged, odds }) =>
      h(
        "li",
        { key: `${cards}` },
        chips(cards),
        h(
          "span.analysis-range",
          { "aria-hidden": true },
          h("span", { style: { left: percent(along(from), 1), right: percent(1 - along(to), 1) } }),
          judged !== null && h("i", { style: { left: percent(along(judged), 1) } }),
        ),
        h(
          "span.cb-number",
          h("strong", unit ? figure(value) : percent(value, 1)),
          " ",
          h("small", `${figure(from)} to ${figure(to)}`),
        ),
        odds && h("p.analysis-odds", odds),
      );
    return h("ol.analysis-rolled", { "aria-label": name }, moves.map(row));
  }

  return (/** @type {BoardSnapshot} */ { moves, stops_early, measure }) => {
    const { rolled, running } = shown;
    const label = running ? "Stop" : rolled ? "Carry on" : "Play it out";
    const press = () => (running ? shown.set({ running: false }) : run());
    const end = stops_early ? "deal, where the table of chances takes over" : "game";
    return (
      moves.length > 0 &&
      h(
        "section.cb-panel.cb-stack",
        { key: "rollout" },
        h(
          "div.analysis-bar",
          h("h2", "Check the judge"),
          button(label, press, { key: "roll", "aria-disabled": Boolean(rolled?.finished) }),
        ),
        rolled && [bars(rolled.moves, measure), h("p.analysis-conclusion", rolled.conclusion)],
        h(
          "small.cb-muted",
          `Master plays the best moves out to the end of the ${end}, with the same cards for each. `,
          rolled && `A bar is the 95% interval of the ${measure.name.toLowerCase()}. `,
          rolled && stops_early && "The upright mark is the judge’s figure.",
        ),
      )
    );
  };
}
