// The middle of the table, and the hand along the bottom.

import { countLines } from "../counting/index.js";
import { card, cardName, cardRow, chips, h, numberPad, pegMark } from "../kit/index.js";
import { pile } from "./position.js";

// How many lines of a count fit one above another.
const COLUMN = { wide: 5, narrow: 8 };

export function centre(state, ui, lines, narrow) {
  if (state.result) return result(state);
  if (state.cuts) return cutForDeal(state);
  if (state.show) return show(state, ui, lines, narrow);
  if (state.position.count === null) return null;
  const hinted = state.step === "claim" || state.step === "challenge" ? state.advice?.cards : [];
  return pile(state.position, (code) => ({
    marked: hinted?.includes(code),
    class: state.justScored.includes(code) && "table-scored",
  }));
}

function cutForDeal({ cuts, position }) {
  const cut = ({ seat, name, dealer }) =>
    h(
      "div.table-cut",
      { key: seat },
      card(cuts.at(-1)[seat], { lifted: dealer, flip: true, "data-flip-from": "deck" }),
      h("strong", name),
      h("small", dealer && "Dealer"),
    );
  const ties = cuts.slice(0, -1);
  return h(
    "div.table-opening",
    h("h2", "The cut for deal"),
    h("div.table-cuts", position.seats.map(cut)),
    ties.length > 0 && h("p.table-earlier", "After a tie ", chips(ties.at(-1))),
  );
}

function show({ show: counted, position, advice }, ui, lines, narrow) {
  const lifted = counted.items?.[lines?.active]?.cards ?? [];
  const one = (code, from, options) =>
    card(code, {
      lifted: lifted.includes(code),
      marked: advice?.cards.includes(code),
      flip: true,
      "data-flip-from": from,
      ...options,
    });
  const { starter } = position;
  const size = counted.items?.length || 1;
  const columns = Math.ceil(size / (narrow ? COLUMN.narrow : COLUMN.wide));
  const style = { "--columns": columns, "--rows": Math.ceil(size / columns) };
  const held = counted.cards.map((code, index) => one(code, counted.crib && `crib ${index}`));
  return h(
    "div.table-show",
    { key: counted.id, class: columns > (narrow ? 1 : 2) && "table-many", style },
    h("h2", counted.title),
    h(
      "div.table-shown",
      cardRow({ label: counted.title }, held),
      h(
        "div.table-apart",
        one(starter, "deck", { label: `Starter: ${cardName(starter)}` }),
        h("small", "Starter"),
      ),
    ),
    h("div.table-tally", lines ? tally(counted, lines) : pad(ui)),
  );
}

function tally({ items, total, note }, { shown, active, point }) {
  return h(
    "div.table-lines.cb-panel",
    countLines({ items, shown, active, total, onpoint: point, empty: "No points." }),
    shown >= items.length && note && h("small.table-note", note),
  );
}

export function pad(ui) {
  if (!ui.isCounting()) return null;
  const label = ui.caller === null ? "Your count" : "The true count";
  const submitLabel = ui.caller === null ? "Claim" : "Call it";
  return numberPad({ value: ui.total, onchange: ui.type, onsubmit: ui.state, label, submitLabel });
}

function result({ result: sheet, position, caption }) {
  const row = (points, lane) =>
    h(
      "tr",
      h("th", { scope: "row" }, pegMark(lane), " ", position.lanes[lane].name),
      points.map((number) => h("td.cb-number", number)),
    );
  const headings = sheet.columns.map((name) => h("th.cb-number", { scope: "col" }, name));
  return h(
    "div.table-result.cb-panel",
    { class: sheet.won && "table-won", tabindex: -1, autofocus: true },
    sheet.won && shower(),
    h("h2", sheet.title),
    h("p.cb-muted", caption),
    h(
      "table",
      { "aria-label": "Where the points came from" },
      h("thead", h("tr", h("td"), headings)),
      h("tbody", sheet.rows.map(row)),
    ),
    sheet.note && h("p.table-worth", sheet.note),
  );
}

// Suits that fly up from behind the result. The golden angle spreads them without a pattern.
function shower() {
  const piece = (_, n) =>
    h("span", { style: { "--turn": `${n * 137.5}deg`, "--lag": `${n * 25}ms` } }, "♠♥♣♦"[n % 4]);
  return h("div.table-shower", { "aria-hidden": true }, Array.from({ length: 36 }, piece));
}

export function hand(state, ui) {
  const [front] = state.position.seats;
  if (state.step === "cover") {
    return h("div.table-screen", h("strong", front.name), h("span", "Your cards are hidden."));
  }
  if (front.cards.includes(null)) {
    const backs = front.cards.map((_, index) => card(null, { key: index }));
    return cardRow({ label: `${front.name}: hidden cards`, overlap: true }, backs);
  }
  const { count } = state.position;
  const choosing = state.step === "discard" || state.step === "play";
  const first = state.step === "play" ? state.legal[0] : front.cards[0];
  const one = (code) =>
    card(code, {
      onclick: (event) => choosing && ui.tap(code, event),
      picked: state.step === "discard" ? ui.picked.includes(code) : undefined,
      lifted: state.offered.includes(code),
      dimmed: state.tooHigh.includes(code),
      marked: state.advice?.cards.includes(code),
      "aria-disabled": !choosing || state.tooHigh.includes(code) || ui.rests("felt") || undefined,
      "data-focus": code === first,
      flip: true,
      "data-flip-from": count === null && state.position.crib?.size ? "crib 0" : "deck",
    });
  return cardRow({ label: "Your hand" }, front.cards.map(one));
}
