// Your moves, or their replies. A tap on one walks down the line.

import { chips, h, local, percent, select, signed, verdictTag } from "../kit/index.js";

/** @import { PageView } from "../kit/mount.js" */
/** @import { BoardSnapshot, MoveRow, ReplyRow } from "../types.js" */

const TOTALS = Array.from({ length: 24 }, (_, index) => index + 1);

/**
 * @param {PageView} page
 * @param {(cards: string[]) => void} walk
 */
export function moveList(page, walk) {
  const asked = local(page, { target: /** @type {?number} */ (null) });

  /** @type {(figure: unknown, name: string) => unknown} */
  const figure = (value, name) =>
    h("span.analysis-figure", h("strong", value), " ", h("small", name));

  /** @type {(move: MoveRow, target: number, unit: string) => unknown} */
  const moveRow = (move, target, unit) =>
    h(
      "li",
      { key: `${move.cards}` },
      h(
        "button.analysis-move",
        { type: "button", "data-focus": true, onclick: () => walk(move.cards) },
        h("span.analysis-cards", chips(move.cards), " ", verdictTag(move)),
        " ",
        figure(signed(move.points, 1), "points"),
        " ",
        move.worth && figure(move.worth, unit.replace("game points", "game pts") || "to win"),
        " ",
        move.reaches.length > 0 && figure(percent(move.reaches[target]), `for ${target}+`),
      ),
      move.odds && h("p.analysis-odds", move.odds),
      h("p", move.reason),
    );

  /** @param {ReplyRow} reply */
  const replyButton = ({ move, chance, scores }) =>
    h(
      "li",
      { key: move },
      h(
        "button.analysis-reply",
        { type: "button", "data-focus": true, onclick: () => walk([move]) },
        move === "go" ? h("strong", "Go") : chips([move]),
        " ",
        chance,
        " ",
        scores && h("small", scores),
      ),
    );

  /** @type {(state: BoardSnapshot, target: number) => unknown} */
  const atLeast = ({ moves, reaches }, target) =>
    (reaches.length > 0 || moves[0]?.reaches.length > 0) &&
    h(
      "div.analysis-target",
      select("Chance that your hand counts at least", TOTALS, target, asked.setter("target")),
      reaches.length > 0 && h("output", percent(reaches[target])),
    );

  return (/** @type {BoardSnapshot} */ state) => {
    const { moves, replies, heading, notes } = state;
    const target = asked.target ?? state.target;
    const rows = moves.map((move) => moveRow(move, target, state.measure.unit));
    const net = moves[0]?.reaches.length ? "hand, crib and pegging" : "the rest of the play";
    const help = moves.length
      ? `Tap a move to try it. Points are net, for ${net}.`
      : replies[0]?.chance && "Tap a reply to try it. Beside each is its chance.";
    return h(
      "section.analysis-moves.cb-panel.cb-stack",
      h("h2", heading),
      notes.length > 0 && h("p.analysis-notes.cb-muted", notes.join(" ")),
      !state.reaches.length && atLeast(state, target),
      moves.length > 0 && h("ol.analysis-list", { "aria-label": "Your moves" }, rows),
      replies.length > 0 &&
        h("ol.analysis-replies", { "aria-label": "Replies" }, replies.map(replyButton)),
      help && h("p.analysis-notes.cb-muted", help),
      state.reaches.length > 0 && atLeast(state, target),
    );
  };
}
