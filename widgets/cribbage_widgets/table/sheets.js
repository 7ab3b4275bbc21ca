// The dialogs that are only read: Scores, Statistics and Rules.

import {
  chips,
  dataTable,
  dialog,
  h,
  meter,
  pegMark,
  percent,
  signed,
  tabs,
  termsOf,
} from "../kit/index.js";

const KEYS = [
  ["← →", "Move along the hand"],
  ["Enter", "Pick or play (Space too)"],
  ["C", "Send to crib, or cut"],
  ["G", "Go"],
  ["N", "Next"],
  ["A", "Show all"],
  ["U", "Undo"],
  ["H", "Hint"],
  ["L", "Scores"],
  ["M", "Muggins"],
  ["Esc", "Clear the picks"],
];
const OPTIONS = "Options";

export function scores({ close }, { scores: entries, deal }) {
  const item = ({ cards, spoken }) => h("li", chips(cards), h("span", spoken));
  const entry = ({ name, lane, reason, note, points, count: { items } }) =>
    h(
      "li.table-entry",
      h("p", pegMark(lane), h("span", h("strong", name), ` for ${reason}`), h("b", points ? signed(points, 0) : "+0")),
      note && h("small.cb-muted", note),
      items.length > 0 && h("ul", items.map(item)),
    );
  return dialog(
    { title: deal ? `Scores in deal ${deal}` : "Scores", onclose: close },
    entries.length
      ? h("ol.table-entries", entries.map(entry))
      : h("p.cb-muted", "Nobody has scored in this deal yet."),
  );
}

export function statistics({ data, draft, set, close }, { title }) {
  const games = Object.keys(data);
  const game = draft ?? games.find((name) => name === title.split(" · ")[0]) ?? games[0];
  return dialog(
    { title: "Statistics", onclose: close, wide: true },
    games.length > 1 && tabs("Game", games, game, (chosen) => set({ draft: chosen })),
    h("div.table-levels", data[game].map(record)),
  );
}

function record(row) {
  if (!row.played)
    return h("section.table-level", h("h3", row.level), h("p.cb-muted", "No games yet."));
  const figures = [
    ["Average hand", row.hand?.toFixed(1)],
    ["Average crib", row.crib?.toFixed(1)],
    ["Pegged in a deal", row.pegging?.toFixed(1)],
    ["Best hand or crib", row.best_hand],
    ["Skunks won–lost", row.skunks + row.skunked ? `${row.skunks}–${row.skunked}` : null],
    ["Counts right", row.counts ? `${row.counts_right} of ${row.counts}` : null],
    ["With hints or take-backs", row.helped ? `${row.helped} (${row.won_helped} won)` : null],
  ];
  const known = figures.filter(([, value]) => value != null);
  const rate = row.won / row.played;
  return h(
    "section.table-level",
    h("h3", row.level),
    h("p", `Won ${row.won} of ${row.played} `, h("b", percent(rate))),
    meter(rate, `Games won: ${row.level}`),
    termsOf("dl", known),
  );
}

export function rules({ data, draft, set, close }) {
  const chosen = draft ?? data.playing.title;
  const known = data.games.some(({ title }) => title === data.playing.title);
  const games = known ? data.games : [...data.games, data.playing];
  const game = games.find(({ title }) => title === chosen);
  const names = [...games.map(({ title }) => title), OPTIONS];
  return dialog(
    { title: "Rules", onclose: close, wide: true },
    tabs("Game", names, chosen, (title) => set({ draft: title })),
    (game?.rules ?? data.options).map(section),
    !game && keys(),
  );
}

function section({ heading, text, scores: ways }) {
  const columns = ["Scores", "For example", { label: "Points", numeric: true }];
  const rows = ways.map(([what, cards, points]) => [
    what,
    cards && chips(cards.split(" ")),
    points,
  ]);
  return h(
    "section.table-rule",
    h("h3", heading),
    h("p", text),
    rows.length > 0 &&
      dataTable({ caption: `What scores in ${heading.toLowerCase()}`, columns, rows }),
  );
}

function keys() {
  const terms = KEYS.map(([key, does]) => [h("kbd", key), does]);
  return h("section.table-rule", h("h3", "Keys"), termsOf("dl.table-keys", terms));
}
