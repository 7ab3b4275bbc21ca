// The middle of the table, and the hand along the bottom.

import { countLines } from "../counting/index.js";
import { card, chips, h, numberPad, pegMark, tableOf } from "../kit/index.js";
import { faultPanel } from "./fault.js";

export function centre(state, rating) {
  if (state.fault) return h("div.table-centre", faultPanel(state.fault));
  const content = state.result ? result(state, rating) : state.cuts.length > 0 && cutForDeal(state);
  return content ? h("div.table-centre", content) : null;
}

function cutForDeal({ cuts, scene }) {
  const cut = ({ number: seat, name, dealer }) =>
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
    h("div.table-cuts", scene.seats.map(cut)),
    ties.length > 0 && h("p.table-earlier", "After a tie ", chips(ties.at(-1))),
  );
}

export function tally({ count: { items, total }, missed, note }, { shown, active, point }) {
  return h(
    "div.table-lines.cb-panel",
    countLines({ items, missed, shown, active, total, onpoint: point, empty: "No points." }),
    shown >= items.length && note && h("small.table-note", note),
  );
}

export function pad(ui) {
  if (!ui.isCounting()) return null;
  const label = ui.caller === null ? "Your count" : "The true count";
  const submitLabel = ui.caller === null ? "Claim" : "Call it";
  const onchange = ui.setter("total");
  return numberPad({ value: ui.total, onchange, onsubmit: ui.state, label, submitLabel });
}

function result({ result: sheet, scene, caption }, rating) {
  const row = (points, lane) =>
    h(
      "tr",
      h("th", { scope: "row" }, pegMark(lane), " ", scene.board.lanes[lane].name),
      points.map((number) => h("td.cb-number", number)),
    );
  const headings = sheet.columns.map((name) => h("th.cb-number", { scope: "col" }, name));
  return h(
    "div.table-result.cb-panel",
    { class: sheet.won && "table-won", tabindex: -1, autofocus: true },
    sheet.won && shower(),
    h("h2", sheet.title),
    h("p.cb-muted", caption),
    tableOf("table", "Where the points came from", [h("td"), headings], sheet.rows.map(row)),
    sheet.note && h("p.table-worth", sheet.note),
    rating,
  );
}

// Suits that fly up from behind the result. The golden angle spreads them without a pattern.
function shower() {
  const piece = (_, n) =>
    h("span", { style: { "--turn": `${n * 137.5}deg`, "--lag": `${n * 25}ms` } }, "♠♥♣♦"[n % 4]);
  return h("div.table-shower", { "aria-hidden": true }, Array.from({ length: 36 }, piece));
}

export const cover = ({ seats }) =>
  h("div.table-screen", h("strong", seats[0].name), h("span", "Your cards are hidden."));

export function handOptions({ scene, step, legal, too_high }, ui) {
  if (scene.rows.length) return undefined;
  const choosing = step === "discard" || step === "play";
  return (code) => ({
    onclick: (event) => choosing && ui.tap(code, event),
    picked: step === "discard" ? ui.picked.includes(code) : undefined,
    dimmed: too_high.includes(code),
    "aria-disabled": !choosing || too_high.includes(code) || ui.rests("felt") || undefined,
    "data-focus": code === (step === "play" ? legal[0] : scene.hand[0]),
  });
}
