// Counting on the page: a count shown line by line, and calling the combinations in a hand.

import { button, capital, chips, h, reducedMotion, tag } from "../kit/index.js";

const CALLS = {
  fifteen: ["Fifteen", "F"],
  pair: ["Pair", "P"],
  run: ["Run", "R"],
  flush: ["Flush", "L"],
  nobs: ["Nobs", "B"],
};

/**
 * The first `shown` of a count's items. With `onpoint`, each line is a button that reports its
 * index when it is pointed at, so that the page can lift its cards.
 */
export function countLines(options) {
  const { items, shown = items.length, missed = [], active, onpoint, total, empty } = options;
  const line = (item, index) => {
    const [point, wasMissed] = [() => onpoint(index), missed.includes(index)];
    const pointing = onpoint && {
      type: "button",
      onclick: point,
      onfocus: point,
      onmouseenter: point,
      onmouseleave: () => onpoint(null),
    };
    return h(
      "li",
      { key: `${item.kind} ${item.cards}` },
      h(
        onpoint ? "button.count-line" : "div.count-line",
        { ...pointing, class: [index === active && "count-active", wasMissed && "count-missed"] },
        h("span.count-words", capital(item.spoken), wasMissed && tag("missed", "warn")),
        chips(item.cards),
        h("b", `+${item.points}`),
      ),
    );
  };
  return h(
    "div.count-lines",
    shown > 0 && h("ol", { "aria-label": "The count" }, items.slice(0, shown).map(line)),
    !items.length && empty && h("p.cb-muted", empty),
    total != null && shown >= items.length && h("p.count-total", "Total ", h("b", total)),
  );
}

/**
 * Paces a count: `shown` grows by one line at a time, and `active` is the line to lift.
 * Under reduced motion it comes all at once, unless it is `always` to be paced.
 */
export function reveal(page, ms = 700, { always } = {}) {
  let [length, cancel] = [0, null];
  const settle = (shown, active) => {
    cancel?.();
    Object.assign(pace, { shown, active, done: shown >= length });
    page.redraw();
  };
  const step = () => {
    if (pace.shown >= length) return pace.finish();
    settle(pace.shown + 1, pace.shown);
    cancel = page.later(ms, step);
  };
  const pace = {
    shown: 0,
    active: null,
    done: true,
    start(lines) {
      [length, pace.shown] = [lines, 0];
      if (!always && reducedMotion()) pace.finish();
      else step();
    },
    finish: () => settle(length, null),
    point: (index) => pace.done && settle(length, index),
  };
  return pace;
}

/** A button for each kind of combination that the picked cards can be called. */
export function callButtons(oncall) {
  const call = ([kind, [label, shortcut]]) => button(label, () => oncall(kind), { shortcut });
  const calls = Object.entries(CALLS).map(call);
  return h("div.count-calls", { role: "group", "aria-label": "These cards make" }, calls);
}
