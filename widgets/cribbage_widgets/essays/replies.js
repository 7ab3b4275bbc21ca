// What the opponent can peg after any cards of the first count.

import {
  barChart,
  button,
  cardLabel,
  cardRow,
  cardSlot,
  chip,
  decimal,
  h,
  percent,
  rankPad,
} from "../kit/index.js";
import { captioned, columns, control, stats, titled } from "./parts.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { ReplyExplorerPageAction, ReplySnapshot, Risk, Threat } from "../types.js" */

const MODEL =
  "They keep as a skilled player does, laid their earlier cards at random, and now take the most " +
  "that is there. Your other cards, goes and whatever follows their reply are left out.";

/** @param {Threat[]} threats */
function threatChart(threats) {
  const label = "Their chance of each scoring card";
  const bars = threats.map(({ card, points, chance }) => ({
    label: [chip(card), ` pegs ${points}`],
    value: chance,
    text: percent(chance),
  }));
  return titled(label, bars.length ? barChart({ label, bars, max: 1 }) : h("p", "No card scores."));
}

/** @param {Risk} risk */
const answer = ({ pegged, can_score, gives, threats, alternatives }) => [
  stats(
    [`${pegged}`, "pegged by your card"],
    [percent(can_score), "chance that they can score"],
    [decimal(gives), "points given away on average"],
  ),
  h(
    "div.cb-grid",
    threatChart(threats),
    columns("Points given away by each card", {
      labels: alternatives.map(({ card }) => cardLabel(card)),
      values: alternatives.map(({ gives }) => gives),
      format: decimal,
      xLabel: "Laid in place of your last card",
    }),
  ),
  h("small.cb-muted", MODEL),
];

/** @param {PageView} page */
export default function view(page) {
  /** @param {ReplyExplorerPageAction} action */
  const send = (action) => page.send(action, { queue: true });
  /** @type {(state: ReplySnapshot, previous: ?ReplySnapshot) => void} */
  const announce = ({ total, risk }, previous) =>
    previous &&
    risk &&
    page.announce(`${total}. They can score ${percent(risk.can_score)} of the time.`);
  page.onSnapshot(announce);

  /** @param {ReplySnapshot} state */
  return ({ pile, total, allowed, risk }) => {
    const cards = pile.map((code, at) =>
      captioned(code, (pile.length - at) % 2 ? "You" : "They", at),
    );
    const pad = rankPad({
      label: "Ranks to lay",
      onrank: (rank) => send({ type: "lay", rank }),
      onerase: () => send({ type: "erase" }),
      allows: (rank) => allowed.includes(rank),
    });
    const question = [
      h(
        "div.cb-stack",
        h("p", "Tap the cards in order, from the lead. The last one is yours."),
        cardRow(
          { label: "Cards laid", overlap: false, class: "ask-pile" },
          pile.length ? cards : cardSlot(),
        ),
      ),
      h(
        "div.cb-stack",
        pad,
        h(
          "div.cb-row.ask-ends",
          h("b", `Count: ${total}`),
          button("Clear", () => send({ type: "clear" }), { small: true }),
        ),
      ),
    ];
    return control("Your own cards", question, risk && answer(risk));
  };
}
