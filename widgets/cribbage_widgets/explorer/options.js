// Every discard as a row: the hand's bar, the crib's bar on from its end, and a mark at the net.

import { chips, decimal, h, percent, signed } from "../kit/index.js";
import { inWords, total } from "./format.js";

const TICK_STEP = 5;

function axis(options) {
  const low = Math.min(0, ...options.map((option) => option.net));
  const high = Math.max(...options.flatMap((option) => [option.hand, option.net]));
  const share = (length) => `${(100 * length) / (high - low)}%`;
  const first = Math.ceil(low / TICK_STEP);
  const length = Math.floor(high / TICK_STEP) - first + 1;
  return {
    ticks: Array.from({ length }, (_, n) => (first + n) * TICK_STEP),
    at: (value) => ({ left: share(value - low) }),
    between: (a, b) => ({ left: share(Math.min(a, b) - low), width: share(Math.abs(a - b)) }),
  };
}

function summary({ discard, hand, crib, net, pegging, win }, starred) {
  const play = pegging == null ? "" : `, pegging ${signed(pegging)}`;
  const chance = win == null ? "" : `, wins ${percent(win, 1)}`;
  const values = `hand ${decimal(hand)}, crib ${decimal(crib)}, net ${decimal(net)}${play}${chance}`;
  return `Lay away ${inWords(discard)}: ${values}${starred ? ". Master’s choice" : ""}`;
}

export function optionChart({ options, question, advice }, opened, { onopen, detail }) {
  const scale = axis(options);
  const winning = options[0].win != null;
  const pegs = options[0].pegging != null;
  const figures = [
    [winning ? "span" : "b", "Net", ({ net }) => decimal(net)],
    pegs && ["span.explorer-pegging", "Pegging", ({ pegging }) => signed(pegging)],
    pegs && ["span.explorer-total", "Total", ({ net, pegging }) => total(net, pegging)],
    winning && ["b", "Win", ({ win }) => percent(win, 1)],
  ].filter(Boolean);
  const row = (option, place) =>
    h(
      "li",
      { key: place },
      h(
        "button.explorer-row",
        {
          type: "button",
          title: summary(option, place === advice.row),
          "aria-label": summary(option, place === advice.row),
          "aria-expanded": place === opened,
          onclick: () => onopen(place === opened ? null : place),
        },
        h("span.explorer-keep", chips(option.keep)),
        chips(option.discard),
        h("span.explorer-star", place === advice.row && "★"),
        h(
          "span.explorer-track",
          scale.ticks.map((tick) => h("i.explorer-grid", { style: scale.at(tick) })),
          h("i.explorer-hand", { style: scale.between(0, option.hand) }),
          h("i.explorer-crib", { style: scale.between(option.hand, option.net) }),
          h("i.explorer-net", { style: scale.at(option.net) }),
        ),
        figures.map(([cell, , figure]) => h(`${cell}.cb-number`, figure(option))),
      ),
      place === opened && detail(),
    );
  const key = (kind, text) => h("span", h(`i.explorer-${kind}`), text);
  return h(
    "div.explorer-chart",
    { class: [winning && "explorer-winning", `explorer-${question.seat}`] },
    h(
      "div.explorer-key",
      { "aria-hidden": true },
      key("hand", "Hand"),
      key("crib", question.seat === "dealer" ? "plus your crib" : "minus their crib"),
      key("net", "Net"),
    ),
    h(
      "div.explorer-row.explorer-heading",
      { "aria-hidden": true },
      h("span.explorer-keep", "Keep"),
      h("span", "Lay away"),
      h("span"),
      h(
        "span.explorer-track",
        scale.ticks.map((tick) => h("span", { style: scale.at(tick) }, decimal(tick, 0))),
      ),
      figures.map(([cell, name]) => h(`${cell}.cb-number`, name)),
    ),
    h(
      "ol",
      { "aria-label": `Discards, best first by ${winning ? "the chance of winning" : "net"}` },
      options.map(row),
    ),
    h("p.explorer-caption", { "aria-hidden": true }, "Average points"),
  );
}
